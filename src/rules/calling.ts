import type { Chance } from "../dice/chance.ts";
import type { CalledRoll } from "./campaign.ts";
import type { Persona } from "./character.ts";
import type { Kit } from "./kit.ts";

export interface Difficulty {
  readonly label: string;
  /** The one to offer first. */
  readonly usual: boolean;
  /** The keys that set it in the `task` command. */
  readonly task: CalledRoll["task"];
}

/** Something that a player may stake on a secret roll without knowing the result. */
export interface Pledge {
  /** Its key in the `task` command. */
  readonly key: string;
  readonly label: string;
  readonly most: number;
}

/** What a game offers for called rolls. They run its `task` command, with `character`, `skill` and `secret`. */
export interface Calling<K extends Kit = Kit> {
  /** The skills and characteristics that can be called for. */
  rolls(pack: K["pack"]): readonly string[];
  /** What the game calls how hard a roll is. */
  measure(pack: K["pack"]): string;
  difficulties(pack: K["pack"]): readonly Difficulty[];
  /** Of success. Nothing, if the character cannot make the roll. */
  chance(persona: Persona<K>, pack: K["pack"], task: CalledRoll["task"]): Chance | undefined;
  /** What the character can bring to the roll, for the `using` key of `task`. */
  aids?(
    persona: Persona<K>,
    pack: K["pack"],
    skill: string,
  ): readonly { readonly label: string; readonly when?: string }[];
  pledge?(persona: Persona<K>, pack: K["pack"]): Pledge;
}
