import PDFDocument from "pdfkit";
import type { Exported, ExportOptions } from "../export.ts";
import { type Mark, pagesIn } from "./flow.ts";
import type { Look } from "./parts.ts";
import { type Desk, Pen, printable } from "./pen.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Upright, in points. */
const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } } as const;
const MOST_NAMED = 20;

export interface Pdf extends Exported {
  readonly content: Uint8Array;
}

export const MARGIN = 32;

export function paperSize({ paper = "a4" }: ExportOptions): Size {
  return PAPERS[paper];
}

/** Lays out pages a little smaller, if that saves the last of two or three. */
export function tightened({ width, height }: Size, layOut: (size: Size) => Mark[]): { marks: Mark[]; scale: number } {
  const usual = layOut({ width, height });
  const pages = pagesIn(usual);
  for (const scale of pages === 2 || pages === 3 ? [0.95, 0.9, 0.85] : []) {
    const marks = layOut({ width: width / scale, height: height / scale });
    if (pagesIn(marks) < pages) return { marks, scale };
  }
  return { marks: usual, scale: 1 };
}

/** A PDF that is being made. */
export class Printing {
  private readonly document: PDFKit.PDFDocument;
  private readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  private readonly settings: Desk["settings"] = new Map();
  private readonly missing = new Set<string>();

  constructor(
    title: string,
    readonly size: Size,
  ) {
    const info = { Title: printable(title), Creator: "Setpiece" };
    this.document = new PDFDocument({ autoFirstPage: false, font: "", lang: "en", displayTitle: true, info });
    this.document.on("data", (chunk) => this.chunks.push(chunk));
  }

  /** A pen that can write all the text in `content`. */
  pen(look: Look, content: unknown): Promise<Pen> {
    const { document, settings, missing } = this;
    return Pen.open({ document, settings, missing }, look, JSON.stringify(content));
  }

  /** Adds the pages that these marks are on. They were laid out for a page larger by 1 / `scale`. */
  addPages(marks: readonly Mark[], scale = 1): void {
    let page = -1;
    for (const mark of marks.toSorted((a, b) => a.page - b.page)) {
      if (mark.page !== page)
        this.document.addPage({ size: [this.size.width, this.size.height], margin: 0 }).scale(scale);
      page = mark.page;
      mark.draw();
    }
  }

  async finish(): Promise<Pdf> {
    await new Promise((resolve, reject) => this.document.on("end", resolve).on("error", reject).end());
    const content = new Uint8Array(await new Blob(this.chunks).arrayBuffer());
    const lacked = [...this.missing];
    if (lacked.length === 0) return { content };
    const named = lacked.slice(0, MOST_NAMED).map((letter) => `${letter} (${codeOf(letter)})`);
    const more = lacked.length > MOST_NAMED ? ` and ${lacked.length - MOST_NAMED} more` : "";
    return { content, notes: [`The PDF's fonts lack ${named.join(", ")}${more}. A ? is printed in place of each.`] };
  }
}

function codeOf(letter: string): string {
  return `U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
