import type { Place } from "../client/host.ts";
import { readCharacter } from "../files/character-file.ts";
import { MOST_BYTES, textOf, tooLarge } from "../files/limits.ts";
import { inFile, placedText } from "../files/place.ts";
import type { Id } from "../rules/character.ts";
import type { Problem, Result } from "../rules/problem.ts";
import { go, hrefOf } from "./address.ts";
import { host } from "./host.ts";
import { table } from "./seat/table.ts";

async function openFile(file: File, campaign?: Id): Promise<Result<Place>> {
  const text = file.size > MOST_BYTES ? tooLarge(MOST_BYTES) : textOf(await file.arrayBuffer());
  if (!text.ok) return text;
  const pack = campaign === undefined ? undefined : table.peek()?.view.pack;
  const read = await readCharacter({ name: file.name, text: text.value }, { pack });
  return read.ok ? host.import(read.value.dossier, campaign) : read;
}

/** Brings characters in from files, and shows them if all went well. It gives back whatever went wrong. */
export async function openFiles(files: readonly File[], campaign?: Id): Promise<Problem[]> {
  const problems: Problem[] = [];
  let last: Place | undefined;
  for (const file of files) {
    const place = await openFile(file, campaign);
    if (place.ok) last = place.value;
    else problems.push(...inFile(place, file.name).problems.map((found) => ({ ...found, message: placedText(found) })));
  }
  if (last && problems.length === 0) {
    go(files.length > 1 ? hrefOf(last.campaign, "party") : hrefOf(last.campaign, "character", last.character));
  }
  return problems;
}
