import type { Subject } from "../../files/character-file.ts";
import { fileStem } from "../../files/file-name.ts";
import type { Character } from "../../rules/character.ts";
import { isSame } from "../../rules/data.ts";
import { ok, type Result } from "../../rules/problem.ts";
import type { useTable } from "../seat/seat.ts";

type Table = ReturnType<typeof useTable>;

/** The file that a character names for its campaign's house rules. Nothing, if the campaign has none. */
export function houseRulesFile({ game, view: { pack, settings } }: Table): string | undefined {
  const builtIn = game.pack(pack.id);
  if (!builtIn) return `${fileStem(pack.id)}.yaml`;
  // Named for the campaign, so that in a shared folder no character picks up another campaign's rules.
  return isSame(builtIn, pack) ? undefined : `${fileStem(settings.name)}-rules.yaml`;
}

/** Characters with as much of their history as this seat may read, ready for a file. */
export async function subjectsOf(table: Table, characters: readonly Character[]): Promise<Result<Subject[]>> {
  const { connection, game, view } = table;
  const rules = houseRulesFile(table);
  const subjects: Subject[] = [];
  for (const { id } of characters) {
    const read = await connection.dossier(id);
    if (!read.ok) return read;
    const dossier = rules === undefined ? read.value : { ...read.value, choices: { ...read.value.choices, rules } };
    subjects.push({ game, pack: view.pack, dossier });
  }
  return ok(subjects);
}
