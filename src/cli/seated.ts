import { standInText } from "../files/stand-in.ts";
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

export function sheetOf({ game, character, pack, standIn }: Seated): Sheet {
  const sheet = game.sheet(character, pack);
  if (!standIn) return sheet;
  // Other rules than a character's own cannot judge it.
  const message = `${standInText(standIn)} Put the file back, or change "rules".`;
  return { ...sheet, legal: false, problems: [{ code: "no-pack", path: ["rules"], message }], reminders: [] };
}
