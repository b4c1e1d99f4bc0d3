import { dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import type { Subject } from "../../files/character-file.ts";
import { type ExportOptions, FORMATS, type Format } from "../../files/export.ts";
import { distinctStems } from "../../files/file-name.ts";
import { inFile } from "../../files/place.ts";
import { nameOf } from "../../rules/character.ts";
import { entryOf, findName } from "../../rules/names.ts";
import { fail, ok, type Problem, type Result, unreadable } from "../../rules/problem.ts";
import { count, listed } from "../../rules/words.ts";
import { answer, type Reply } from "../answer.ts";
import { paperOption } from "../options.ts";
import { type OpenCharacter, openCharacters, realPath } from "../read-file.ts";
import { namesFolder, type Output, type OutputOptions, rehomed, writeFiles } from "../write-file.ts";

interface Options extends OutputOptions, ExportOptions {
  readonly to?: string;
}

const NAMES = listed(Object.keys(FORMATS), "or");

export function declare(command: Command): void {
  paperOption(command)
    .description("Converts characters for paper, a wiki, a spreadsheet or Foundry VTT.")
    .argument("<files...>", "character files")
    .option("--to <format>", `${NAMES}; by default, what the output's name ends in`)
    .option("-o, --output <file>", "one file for them all, or a folder/ for a file each; standard output if left out")
    .option("--force", "replace a file that exists")
    .action(answer(convert));
}

async function convert(paths: string[], options: Options): Promise<Result<Reply>> {
  const { output = "-", force } = options;
  const format = formatFor(options);
  if (!format.ok) return format;
  const files: OpenCharacter[] = [];
  const problems: Problem[] = [];
  for (const path of paths) {
    const read = await openCharacters(path);
    if (read.ok) for (const file of read.value) files.push(file);
    else problems.push(...read.problems);
  }
  if (problems.length > 0) return fail("input", problems);

  const { isSingle, ending, title, write } = format.value;
  const isMany = isSingle === true && files.length > 1;
  const isFolder = output !== "-" && (namesFolder(output) || (isMany && !/\.\w+$/.test(output)));
  if (isMany && !isFolder) return unreadable("usage", `A file for ${title} holds one character. Give -o a folder.`);
  const folder = isFolder ? output : dirname(output);
  const subjects = files.map((file): Subject => ({ ...file, dossier: rehomed(file.dossier, file.path, folder) }));
  const stemFor = distinctStems();
  const outputs: Output[] = [];
  const notes = new Set<string>();
  for (const [first, ...rest] of isFolder ? subjects.map((subject) => [subject]) : [subjects]) {
    if (!first) continue;
    const exported = await write([first, ...rest], options);
    const path = isFolder ? join(output, `${stemFor(nameOf(first.dossier))}.${ending}`) : output;
    outputs.push({ path, content: exported.content });
    for (const note of exported.notes ?? []) notes.add(note);
  }
  if (output === "-") return piped(outputs[0]?.content ?? "", [...notes]);
  const lost = format.value === FORMATS.yaml || format.value === FORMATS.json ? undefined : sourceAmong(outputs, paths);
  if (lost)
    return inFile(unreadable("usage", "This is a file that is being exported. Choose another name."), lost.path);
  const written = await writeFiles(outputs, force);
  if (!written.ok) return written;
  const saved = `Saved ${count(files.length, "character")} in ${outputs.length > 1 ? output : written.value[0]}.`;
  return ok({ json: { files: written.value, notes: [...notes] }, text: () => "", messages: [saved, ...notes] });
}

/** Not even `--force` puts a PDF or a spreadsheet in the place of the character that it was made from. */
function sourceAmong(outputs: readonly Output[], paths: readonly string[]): Output | undefined {
  const real = (path: string): string => realPath(resolve(path));
  const sources = new Set(paths.map(real));
  return outputs.find(({ path }) => sources.has(real(path)));
}

function formatFor({ to, output = "" }: Options): Result<Format> {
  const endings = Object.entries(FORMATS).filter(([, { ending }]) => output.toLowerCase().endsWith(`.${ending}`));
  const typed = to ?? endings.sort(([, a], [, b]) => b.ending.length - a.ending.length)[0]?.[0];
  const name = typed === undefined ? undefined : findName(typed, FORMATS, "format");
  if (name && !name.ok) return name;
  const format = name && entryOf(FORMATS, name.value);
  return format ? ok(format) : unreadable("usage", `Say what to make: --to ${NAMES}.`);
}

function piped(content: Output["content"], notes: readonly string[]): Result<Reply> {
  if (typeof content !== "string") return unreadable("usage", "Name the file to write, with -o.");
  return ok({ json: { content, notes }, text: () => content.trimEnd(), isVerbatim: true, messages: notes });
}
