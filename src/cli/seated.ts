import type { Character, Id, Sheet } from "../rules/character.ts";
import { personaOf } from "../rules/game.ts";
import type { OpenCharacter } from "./read-file.ts";

/** A character file, as a member of a campaign. */
export interface Seated extends OpenCharacter {
  readonly character: Character;
}

export function seated(file: OpenCharacter, id: Id = "file"): Seated {
  return { ...file, character: { id, ...personaOf(file.game, file.dossier) } };
}

export function sheetOf({ game, character, pack }: Seated): Sheet {
  return game.sheet(character, pack);
}
