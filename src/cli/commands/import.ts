import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { distinctStems } from "../../files/file-name.ts";
import { importFile, isShareLink } from "../../files/import.ts";
import { MOST_IMPORT_BYTES } from "../../files/limits.ts";
import { plainPlaced } from "../../files/place.ts";
import { nameOf } from "../../rules/character.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { count } from "../../rules/words.ts";
import { answer, problemLine, type Reply } from "../answer.ts";
import { table } from "../layout.ts";
import { openPack, readTextFile } from "../read-file.ts";
import { editableTextIn, type OutputOptions, rehomed, writeFiles } from "../write-file.ts";

export function declare(command: Command): void {
  command
    .description("Writes a character file for each character in a file. One that cannot be read costs no others.")
    .argument(
      "<file>",
      "CSV, a backup of the Classified web app, anything that export wrote but a PDF, or a share link",
    )
    .option("-o, --output <folder>", "where the character files go", ".")
    .option("--force", "replace files that exist")
    .action(answer(bringIn));
}

async function bringIn(path: string, { output = ".", force }: OutputOptions): Promise<Result<Reply>> {
  const isLink = isShareLink(path) && !existsSync(path);
  const file = isLink ? ok({ name: "The link", text: path }) : readTextFile(path, MOST_IMPORT_BYTES);
  const read = file.ok ? await importFile(file.value, { open: openPack }, new Date()) : file;
  if (!read.ok) return read;
  const { characters, problems, notes } = read.value;
  const stemFor = distinctStems();
  const editableText = editableTextIn(output);
  const outputs = characters.map(({ dossier }) => ({
    name: nameOf(dossier),
    path: join(output, `${stemFor(nameOf(dossier))}.yaml`),
    content: editableText(rehomed(dossier, path, output)),
  }));
  const written = await writeFiles(outputs, force);
  if (!written.ok) return written;
  const outcome = `Saved ${count(outputs.length, "character")}${problems.length > 0 ? ". The rest could not be read:" : "."}`;
  return ok({
    json: { files: written.value, problems: problems.map(plainPlaced), notes },
    text: () => table(outputs.map(({ name, path }) => [path, name])),
    messages: [...notes, outcome, ...problems.map(problemLine)],
    fault: problems.length > 0 ? "input" : undefined,
  });
}
