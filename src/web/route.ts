import type { LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { Seat } from "../rules/campaign.ts";
import type { CharacterProps } from "./panels.ts";

/** Places where the frame shows parts that are not its own. Each part decides for itself whether a seat sees it. */
export interface Slots {
  /** Above the content of every screen of a campaign. */
  readonly banner: readonly FunctionComponent[];
  /** Buttons beside the Party screen's title. */
  readonly party: readonly FunctionComponent[];
  /** Buttons beside the Table screen's title. */
  readonly table: readonly FunctionComponent[];
  /** Sections of a campaign's settings, which only the game master opens. */
  readonly campaign: readonly FunctionComponent[];
  /** `Row`s in a character's menu. */
  readonly character: readonly FunctionComponent<CharacterProps & { readonly close: () => void }>[];
}

export interface RouteProps {
  /** The steps of the address after the screen's own. */
  readonly rest: readonly string[];
  readonly slots: Slots;
}

/** A screen of a campaign, at `#/<campaign>/<path>/<rest>`. It draws its own `<h1>`, through `Screen`. */
export interface Route {
  readonly path: string;
  /** Its place in the navigation, if it has one. */
  readonly nav?: { readonly label: string; readonly icon: LucideIcon };
  /** Left out, every seat may open it. */
  readonly roles?: readonly Seat["role"][];
  /** It has the whole window, with no masthead or navigation. */
  readonly bare?: boolean;
  readonly Screen: FunctionComponent<RouteProps> & { preload?(): Promise<void> };
}
