import type { FunctionComponent } from "preact";
import { OrbitArt } from "./2300ad-art.tsx";
import { TitleArt } from "./bond-art.tsx";

/** How Home presents a game, before any of its rules are loaded. */
export interface Look {
  readonly genre: string;
  readonly pitch: string;
  /** It comes with more than one rules pack. */
  readonly hasPacks?: boolean;
  readonly Art: FunctionComponent;
}

export const LOOKS: Readonly<Record<string, Look>> = {
  bond: {
    genre: "Espionage",
    pitch: "Fast cars, high stakes and a dinner jacket. Plays Classified too.",
    hasPacks: true,
    Art: TitleArt,
  },
  "2300ad": {
    genre: "Hard science fiction",
    pitch: "Ordinary people, a long way from Earth, in an action film.",
    Art: OrbitArt,
  },
};
