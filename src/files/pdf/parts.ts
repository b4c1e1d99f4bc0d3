import type { Persona } from "../../rules/character.ts";
import type { Kit } from "../../rules/kit.ts";
import type { Figure } from "../printed.ts";
import type { Face } from "./fonts.ts";

export interface Row {
  readonly cells: readonly (string | number)[];
  /** Small print after some of the cells, by column. */
  readonly asides?: readonly string[];
  /** A smaller line under the row. */
  readonly note?: string;
  /** It begins a new group of rows. */
  readonly isRuled?: boolean;
}

export interface Table {
  readonly kind: "table";
  readonly head: readonly string[];
  /** A letter for each column: `l`, `r` or `c`. Columns past its end are centred. */
  readonly align: string;
  readonly rows: readonly Row[];
  /** Columns that the eye should find first. */
  readonly marked?: readonly number[];
  /** Small and tight, for a table that is only looked up. */
  readonly isDense?: boolean;
}

/** A box to tick in pencil. */
export interface Tick {
  readonly label: string | number;
  readonly isTicked: boolean;
  /** Something happens at this one. */
  readonly isMarked?: boolean;
}

/** A section of a printed page, in no game's terms. Each `Block` of a sheet is one as it stands. */
export type Part = {
  readonly title?: string;
  /** Small print at the far end of the title. */
  readonly aside?: string;
  /** A sentence or two under the title. */
  readonly text?: string;
} & (
  | Table
  | { readonly kind: "figures"; readonly figures: readonly Figure[]; readonly size?: "large" | "small" }
  | { readonly kind: "facts" | "inline"; readonly figures: readonly Figure[] }
  | { readonly kind: "ticks"; readonly label?: string; readonly ticks: readonly Tick[] }
  | { readonly kind: "group"; readonly parts: readonly Part[] }
);

/** How a game looks on paper. There are no filled panels, to spare ink. */
export interface Look {
  readonly faces: Readonly<Record<"text" | "bold" | "display" | "label", Face>>;
  readonly colours: Readonly<Record<"ink" | "muted" | "line" | "accent" | "wash", string>>;
  /** Titles are set in the display face, or in spaced capitals. */
  readonly titles: "display" | "capitals";
  /** Strokes for the top right corner, 150 points by 50. */
  readonly ornament: readonly Stroke[];
}

export interface Stroke {
  readonly path: string;
  readonly colour: keyof Look["colours"];
  /** Left out, the path is filled. */
  readonly width?: number;
}

export interface SheetParts {
  /** Across the page. */
  readonly top: readonly Part[];
  readonly main: readonly Part[];
  readonly side: readonly Part[];
}

/** What a game puts on paper. */
export interface Paper<K extends Kit = Kit> {
  readonly look: Look;
  sheetParts(sheet: K["sheet"], pack: K["pack"], persona: Persona<K>): SheetParts;
  cardParts(sheet: K["sheet"], pack: K["pack"], persona: Persona<K>): Part[];
  /** Tables worked out from the rules, which lead the game master's screen. */
  screenParts(pack: K["pack"]): Part[];
}
