import type { Setpiece } from "./campaign.ts";
import type { Choices, Play, PlayEvent, Sheet } from "./character.ts";
import type { Pack } from "./pack.ts";

/** What a screen needs to draw an action: the odds that it had and where the roll landed. Plain JSON. */
export interface Report {
  readonly kind: string;
}

/** The types that belong to one game. Code that serves every game uses these loosest ones. */
export interface Kit {
  readonly pack: Pack;
  readonly choices: Choices;
  readonly play: Play;
  readonly event: PlayEvent;
  readonly sheet: Sheet;
  readonly report: Report;
  readonly setpiece: Setpiece;
}
