import type { Choices } from "../rules/character.ts";
import type { Explained } from "../rules/explained.ts";

/** A value with its name. */
export interface Figure {
  readonly label: string;
  readonly value: string | number;
  readonly why?: Explained<unknown>;
}

export interface PrintedRow {
  readonly cells: readonly (string | number)[];
  readonly why?: Explained<unknown>;
}

/** A part of a sheet, in no game's terms, for the terminal, Markdown and Foundry to lay out in their own ways. */
export type Block = { readonly title: string } & (
  | { readonly kind: "figures"; readonly figures: readonly Figure[] }
  | { readonly kind: "facts"; readonly figures: readonly Figure[] }
  | {
      readonly kind: "table";
      readonly head: readonly string[];
      /** A letter for each column: `l` or `r`. */
      readonly align: string;
      readonly rows: readonly PrintedRow[];
    }
);

export function figure(label: string, why: Explained<string | number>, unit = ""): Figure {
  return { label, value: unit ? `${why.value} ${unit}` : why.value, why };
}

/** Lines of text by their labels. Those that have nothing to say are left out. */
export function facts(title: string, lines: Readonly<Record<string, string | readonly string[] | undefined>>): Block {
  const figures = Object.entries(lines).map(([label, text = ""]) => ({ label, value: [text].flat().join(", ") }));
  return { kind: "facts", title, figures: figures.filter(({ value }) => value !== "") };
}

export function storyOf({ motive, ties, notes }: Choices): Block {
  return facts("Story", { Motive: motive, Ties: ties?.join("\n"), Notes: notes?.trim() });
}

export function withoutEmpty(blocks: readonly Block[]): Block[] {
  return blocks.filter((block) => (block.kind === "table" ? block.rows : block.figures).length > 0);
}
