import type { Font } from "fontkit";
import { fontsFor, hasLetter } from "./fonts.ts";
import type { Look, Stroke } from "./parts.ts";

export interface Style {
  readonly face: keyof Look["faces"];
  readonly size: number;
  readonly colour?: keyof Look["colours"];
  /** Between letters, in points. */
  readonly spacing?: number;
}

/** Letters that one font can set, and their width at a size of 1. */
interface Run {
  readonly font: Font;
  text: string;
  width: number;
}

interface Setting {
  readonly fonts: readonly Font[];
  readonly runs: Map<string, readonly Run[]>;
}

/** What all the pens of one document share. */
export interface Desk {
  readonly document: PDFKit.PDFDocument;
  /** By face and number of fonts, so that a word is measured once however many sheets have it. */
  readonly settings: Map<string, Setting>;
  /** Letters that no font has, added as they are met. */
  readonly missing: Set<string>;
}

const STAND_IN = "?";
const SHIFTS: Readonly<Record<string, number>> = { l: 0, c: 0.5, r: 1 };

/** Composed letters, with nothing invisible and plain spaces. */
export function printable(text: string): string {
  return text
    .normalize()
    .replace(/[\p{Cc}\s]/gu, " ")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

/** Measures and draws in one game's look. Text is placed by its baseline. */
export class Pen {
  private constructor(
    private readonly document: PDFKit.PDFDocument,
    readonly look: Look,
    private readonly settings: ReadonlyMap<string, Setting>,
    private readonly missing: Set<string>,
  ) {}

  /** Loads the fonts that some text needs. */
  static async open({ document, settings, missing }: Desk, look: Look, text: string): Promise<Pen> {
    const met = [...new Set(printable(text))].join("");
    const letters = [...new Set(met + met.toUpperCase())];
    const roles = Object.entries(look.faces).map(async ([role, face]) => {
      const fonts = await fontsFor(face, letters);
      const key = `${face} ${fonts.length}`;
      const setting = settings.get(key) ?? { fonts, runs: new Map() };
      settings.set(key, setting);
      return [role, setting] as const;
    });
    return new Pen(document, look, new Map(await Promise.all(roles)), missing);
  }

  width(text: string, { face, size, spacing = 0 }: Style): number {
    let width = 0;
    for (const run of this.runsOf(text, face)) width += run.width * size + run.text.length * spacing;
    return width;
  }

  /** Breaks text at spaces, and within any word that is longer than a line. */
  lines(text: string, style: Style, width: number): string[] {
    const space = this.width(" ", style);
    const lines: string[] = [];
    for (const paragraph of text.split(/\r\n?|\n/)) {
      let [line, used] = ["", 0];
      for (const word of paragraph.split(" ").filter(Boolean)) {
        const pieces = word.length < 200 && this.width(word, style) <= width ? [word] : [...word];
        for (const [index, piece] of pieces.entries()) {
          const gap = line !== "" && index === 0 ? space : 0;
          const needed = this.width(piece, style);
          if (line !== "" && used + gap + needed > width) {
            lines.push(line);
            [line, used] = [piece, needed];
          } else [line, used] = [line + (gap ? " " : "") + piece, used + gap + needed];
        }
      }
      lines.push(line);
    }
    return lines;
  }

  /** `align` says whether `x` is the text's left end, its centre or its right end. */
  text(text: string, x: number, y: number, style: Style, align = "l"): void {
    const { face, size, colour = "ink", spacing = 0 } = style;
    let left = x - this.width(text, style) * (SHIFTS[align] ?? 0);
    for (const run of this.runsOf(text, face)) {
      this.use(run.font, size).fillColor(this.look.colours[colour]);
      this.document.text(run.text, left, y, { lineBreak: false, baseline: "alphabetic", characterSpacing: spacing });
      left += run.width * size + run.text.length * spacing;
    }
  }

  stroke({ path, colour, width }: Stroke, x = 0, y = 0): void {
    const { document } = this;
    document.save().translate(x, y).path(path);
    if (width === undefined) document.fill(this.look.colours[colour]);
    else document.lineWidth(width).stroke(this.look.colours[colour]);
    document.restore();
  }

  rule(x: number, y: number, length: number, colour: Stroke["colour"] = "line", width = 0.4): void {
    this.document.moveTo(x, y).lineTo(x + length, y);
    this.document.lineWidth(width).stroke(this.look.colours[colour]);
  }

  box(x: number, y: number, across: number, down: number, colour: Stroke["colour"], width?: number): void {
    this.document.rect(x, y, across, down);
    if (width === undefined) this.document.fill(this.look.colours[colour]);
    else this.document.lineWidth(width).stroke(this.look.colours[colour]);
  }

  private use(font: Font, size: number): PDFKit.PDFDocument {
    // PDFKit takes a font that is already open, though its types do not say so.
    return this.document.font(font as unknown as Uint8Array<ArrayBuffer>, size);
  }

  private runsOf(text: string, face: Style["face"]): readonly Run[] {
    const setting = this.settings.get(face);
    const known = setting?.runs.get(text);
    if (known || !setting) return known ?? [];
    const runs: Run[] = [];
    for (const typed of printable(text)) {
      const own = setting.fonts.find((font) => hasLetter(font, typed));
      if (!own) this.missing.add(typed);
      const [font, letter, last] = [own ?? setting.fonts[0], own ? typed : STAND_IN, runs.at(-1)];
      if (last && last.font === font) last.text += letter;
      else if (font) runs.push({ font, text: letter, width: 0 });
    }
    for (const run of runs) run.width = this.use(run.font, 1).widthOfString(run.text);
    setting.runs.set(text, runs);
    return runs;
  }
}
