import type { LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { Entry } from "../campaign/entry.ts";
import type { Campaign, Seat } from "../rules/campaign.ts";
import type { Character } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
import type { Mission } from "../rules/mission.ts";

export interface CharacterProps<K extends Kit = Kit> {
  /** With any edits that are still on their way. */
  readonly character: Character<K>;
  readonly sheet: K["sheet"];
  /** Whether this seat may act for the character. */
  readonly mine: boolean;
}

export interface ReportProps<K extends Kit = Kit, R = K["report"]> {
  readonly entry: Entry<K>;
  readonly report: R;
  /** It still stands, and nothing has happened to its things since: offer to amend it. */
  readonly latest: boolean;
}

/** One more tab of the character screen. */
export interface CharacterTab<K extends Kit = Kit> {
  /** The last step of its address. */
  readonly path: string;
  readonly label: string;
  readonly Panel: FunctionComponent<CharacterProps<K>>;
  offered?(props: CharacterProps<K>): boolean;
}

/** A tile on the Table screen, which opens its form in a dialog. */
export interface Starter<K extends Kit = Kit> {
  readonly label: string;
  readonly hint: string;
  readonly icon: LucideIcon;
  readonly Form: FunctionComponent<{ readonly close: () => void }>;
  readonly wide?: boolean;
  /** Left out, it is for the game master alone. */
  offered?(view: Campaign<K>, seat: Seat): boolean;
}

/** What a game adds to the page. Each game's folder exports one as `panels`, from `panels.tsx`. */
export interface GamePanels<K extends Kit = Kit> {
  /** The priced choices and their budget. The screen adds the name, the problems and "Finish for me". */
  readonly Builder: FunctionComponent<CharacterProps<K>>;
  readonly Sheet: FunctionComponent<CharacterProps<K>>;
  readonly tabs?: readonly CharacterTab<K>[];
  /** A few figures under a name in the party. No controls, as the whole card is a link. */
  readonly Vitals?: FunctionComponent<CharacterProps<K>>;
  /** The game's own part of a mission's screen, such as requisitions. */
  readonly Mission?: FunctionComponent<{ readonly mission: Mission }>;
  /** Drawn in the log under an entry's text, in place of its bare dice. By the report's `kind`. */
  readonly reports?: {
    readonly [R in K["report"] as R["kind"]]?: FunctionComponent<ReportProps<K, R>>;
  };
  /** Fills the Table screen while it is under way. By the setpiece's `kind`. */
  readonly setpieces?: {
    readonly [S in K["setpiece"] as S["kind"]]?: FunctionComponent<{ readonly setpiece: S }>;
  };
  readonly starters?: readonly Starter<K>[];
}

const modules = import.meta.glob<GamePanels>("./*/panels.tsx", { import: "panels" });

export function loadPanels(game: string): Promise<GamePanels> {
  const load = modules[`./${game}/panels.tsx`];
  if (!load) throw new Error(`The game "${game}" has no panels.`);
  return load();
}
