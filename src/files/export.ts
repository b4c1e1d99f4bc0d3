import type { Options } from "../rules/campaign.ts";
import { nameOf } from "../rules/character.ts";
import type { Subject } from "./character-file.ts";
import { characterData, characterText, jsonText } from "./character-text.ts";
import { fileStem } from "./file-name.ts";

/** A file's content, and what its reader should know of it. */
export interface Exported {
  readonly content: string | Uint8Array;
  readonly notes?: readonly string[];
}

export interface ExportOptions {
  readonly paper?: "a4" | "letter";
  /** The campaign's, when there is one. */
  readonly options?: Options;
}

export interface Format {
  readonly title: string;
  readonly detail: string;
  readonly ending: string;
  readonly aliases?: readonly string[];
  /** A file holds one character, and no more. */
  readonly isSingle?: boolean;
  /** It is for printing, and takes a size of paper. */
  readonly isPaper?: boolean;
  write(subjects: readonly [Subject, ...Subject[]], options: ExportOptions): Promise<Exported>;
}

/** Every way out. Each loads its own code when it is first used. */
export const FORMATS: Readonly<Record<string, Format> & Record<"yaml" | "pdf" | "cards", Format>> = {
  yaml: {
    title: "Character file",
    detail: "YAML, with the history. Setpiece opens it again.",
    ending: "yaml",
    aliases: ["yml"],
    write: async (subjects) => ({ content: subjects.map(({ dossier }) => characterText(dossier)).join("---\n") }),
  },
  pdf: {
    title: "Sheet",
    detail: "One page, with all that play needs.",
    ending: "pdf",
    isPaper: true,
    write: async (subjects, options) => (await import("./pdf/sheets.ts")).sheetsPdf(subjects, options),
  },
  cards: {
    title: "Cards",
    detail: "Six to a page, for opponents.",
    ending: "cards.pdf",
    isPaper: true,
    write: async (subjects, options) => (await import("./pdf/cards.ts")).cardsPdf(subjects, options),
  },
  md: {
    title: "Markdown",
    detail: "A page for Obsidian or a wiki.",
    ending: "md",
    aliases: ["markdown"],
    write: async (subjects) => ({ content: await (await import("./markdown.ts")).markdown(subjects) }),
  },
  csv: {
    title: "Spreadsheet",
    detail: "CSV, with today's values. The history stays behind.",
    ending: "csv",
    write: async (subjects) => ({
      content: await (await import("./csv-out.ts")).csv(subjects),
      notes: ["A row holds today's values. The history stays behind."],
    }),
  },
  foundry: {
    title: "Foundry VTT",
    detail: "An actor for the Simple Worldbuilding system.",
    ending: "foundry.json",
    isSingle: true,
    write: async ([subject]) => ({ content: jsonText(await (await import("./foundry.ts")).foundryActor(subject)) }),
  },
  json: {
    title: "JSON",
    detail: "The character file, for scripts.",
    ending: "json",
    async write(subjects) {
      const data = subjects.map(({ dossier }) => characterData(dossier));
      return { content: jsonText(data.length === 1 ? data[0] : data) };
    },
  },
};

/** A name for the file of one character, or of a party. */
export function exportName([first, another]: readonly Subject[], party: string, { ending }: Format): string {
  return `${fileStem(first && !another ? nameOf(first.dossier) : party)}.${ending}`;
}
