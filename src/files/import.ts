import { nameOf } from "../rules/character.ts";
import { isRecord, valueAt } from "../rules/data.ts";
import { nameKey } from "../rules/names.ts";
import { fail, ok, type Result, unreadable } from "../rules/problem.ts";
import { characterIn, characterTrees, type RulesSource, readCharacter, type Subject } from "./character-file.ts";
import type { Arrival } from "./columns.ts";
import type { Imported } from "./imported.ts";
import { appReaders } from "./layouts.ts";
import { isLargerThan, MOST_BYTES, MOST_IMPORT_BYTES, tooLarge } from "./limits.ts";
import { CODE_IN_MARKDOWN } from "./markdown.ts";
import type { TextFile } from "./pack-file.ts";
import { inFile, type PlacedProblem } from "./place.ts";
import { textInCode } from "./share-code.ts";
import { settledOn, standInText } from "./stand-in.ts";
import type { YamlTree } from "./yaml-tree.ts";

const SHARE_LINK = /^\s*[^\s#]{0,2000}#\/share\/([\w-]+)\s*$/;

export function isShareLink(text: string): boolean {
  return SHARE_LINK.test(text);
}

/**
 * The characters in any file that Setpiece reads: its own, a spreadsheet, its Markdown or Foundry export, a share link,
 * or another app's backup. It fails only if none can be read.
 */
export async function importFile(file: TextFile, source: RulesSource, now: Date): Promise<Result<Imported>> {
  const read = isLargerThan(file.text, MOST_IMPORT_BYTES)
    ? tooLarge(MOST_IMPORT_BYTES)
    : await anyIn(file, { ...source, mayStandIn: true, from: file.name, now });
  if (!read.ok) return inFile(read, file.name);
  const { characters, problems, notes } = read.value;
  if (characters.length > 0) {
    return ok({
      characters: characters.map(settled),
      problems,
      notes: [...notes, ...characters.flatMap(standInNotes)],
    });
  }
  return inFile(
    problems.length > 0 ? fail("input", problems) : unreadable("empty", "There is no character in this file."),
    file.name,
  );
}

/** The character in a share link's code. */
export async function importCode(code: string): Promise<Result<{ subject: Subject; notes: string[] }>> {
  const read = await embedded(await textInCode(code), { mayStandIn: true, from: "The link" });
  return read.ok ? ok({ subject: settled(read.value), notes: standInNotes(read.value) }) : read;
}

function settled({ game, pack, dossier, standIn }: Subject): Subject {
  return {
    game,
    pack,
    dossier: standIn ? { ...dossier, choices: settledOn(game, dossier.choices, standIn) } : dossier,
  };
}

function standInNotes({ dossier, standIn }: Subject): string[] {
  const kept = standIn?.leftOut.length ? " That is kept in the notes." : "";
  return standIn ? [`${nameOf(dossier)}: ${standInText(standIn)}${kept}`] : [];
}

async function anyIn({ name, text }: TextFile, arrival: Arrival): Promise<Result<Imported>> {
  const isNamedYaml = /\.(ya?ml|json)$/i.test(name);
  const isNamedSheet = /\.[ct]sv$/i.test(name);
  const link = SHARE_LINK.exec(text.slice(0, MOST_BYTES));
  const codes = link ? [link] : isNamedYaml || isNamedSheet ? [] : [...text.matchAll(CODE_IN_MARKDOWN)];
  if (codes.length > 0) {
    const notes = link
      ? []
      : ["A page gives back the character as it was exported. Later edits to its text are not read."];
    return ok(await gathered(codes, async ([, code = ""]) => embedded(await textInCode(code), arrival), notes));
  }
  if (/\.(md|markdown)$/i.test(name)) {
    return unreadable(
      "not-exported",
      "This page has no character in it. Setpiece reads back only the pages that it wrote.",
    );
  }
  const trees = isNamedSheet ? ok([]) : characterTrees(text);
  const isKeyed = trees.ok && trees.value.some(({ root }) => isRecord(root.value));
  if (!isNamedYaml && !isKeyed) {
    const sheet = await (await import("./csv-in.ts")).readCsv(text, arrival);
    if (sheet) return sheet;
    if (isNamedSheet)
      return unreadable("no-headings", "No row of headings was found. It needs at least Name and Game.");
  }
  if (!trees.ok) return trees;
  const [first] = trees.value;
  const data = first?.root.value;
  if (isRecord(data) && !Object.keys(data).some((key) => nameKey(key) === "game")) {
    if ("extends" in data)
      return unreadable(
        "a-pack",
        "This is a rules pack, and holds no character. The Rules screen loads it, and so does --rules.",
      );
    if (data.setpiece !== undefined)
      return unreadable("a-backup", "This is a campaign's backup. Restore it from the app's Home.");
    for (const load of appReaders()) {
      const found = await (await load()).readBackup(data, arrival);
      if (found) return found;
    }
  }
  return ok(await gathered(trees.value, (tree) => ownOrActor(tree, arrival), []));
}

async function ownOrActor(tree: YamlTree, arrival: Arrival): Promise<Result<Subject>> {
  const { value } = tree.root;
  const carried = valueAt(value, ["flags", "setpiece", "character"]);
  if (typeof carried === "string") return embedded(ok(carried), arrival);
  if (valueAt(value, ["prototypeToken"])) {
    return unreadable("not-exported", "This Foundry actor was not made by Setpiece, so its rules are unknown.");
  }
  return characterIn(tree, arrival.from, arrival);
}

/** A character file inside another file, where its own line numbers would mislead. */
async function embedded(text: Result<string>, arrival: Omit<Arrival, "now">): Promise<Result<Subject>> {
  const read = text.ok ? await readCharacter({ name: arrival.from, text: text.value }, arrival) : text;
  if (read.ok) return read;
  const unlined = (problem: PlacedProblem): PlacedProblem =>
    problem.file === arrival.from ? { ...problem, line: undefined } : problem;
  return { ...read, problems: read.problems.map(unlined) };
}

const MOST_PROBLEMS = 200;

async function gathered<T>(
  items: readonly T[],
  read: (item: T) => Promise<Result<Subject>>,
  notes: string[],
): Promise<Imported> {
  const characters: Subject[] = [];
  const problems: PlacedProblem[] = [];
  for (const item of items) {
    if (problems.length >= MOST_PROBLEMS) {
      problems.push({ code: "too-many", path: [], message: `Reading stopped after ${MOST_PROBLEMS} problems.` });
      break;
    }
    const one = await read(item);
    if (one.ok) characters.push(one.value);
    else problems.push(...one.problems);
  }
  return { characters, problems, notes };
}
