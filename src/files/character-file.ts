import { historySchema } from "../campaign/history-schema.ts";
import { GAMES, loadGame } from "../games/games.ts";
import type { Dossier } from "../rules/character.ts";
import { isRecord } from "../rules/data.ts";
import { nameKey } from "../rules/names.ts";
import type { Pack } from "../rules/pack.ts";
import { fail, ok, type Result, unreadable } from "../rules/problem.ts";
import { check, shown } from "../rules/schema.ts";
import { listed } from "../rules/words.ts";
import { isLargerThan, MOST_BYTES, tooLarge } from "./limits.ts";
import { atKey, findPack, isPlaced, type OpenPack, type Rules, type TextFile } from "./pack-file.ts";
import { inFile, lineAt, unreadableAt } from "./place.ts";
import { type StandIn, standInRules } from "./stand-in.ts";
import { placedFailure, readYaml, type YamlTree } from "./yaml-tree.ts";

/** The newest layout of a character file, and the one that is written. */
export const FORMAT = 1;

/** A character with the rules that it was read by. */
export interface Subject extends Rules {
  readonly dossier: Dossier;
  /** Set when its own rules are missing. */
  readonly standIn?: StandIn;
}

export interface CharacterFile extends Subject {
  readonly tree: YamlTree;
}

/** Where the rules come from, besides the built-in packs. */
export interface RulesSource {
  /** Every character of this pack's game is read by it, whatever its file says: the campaign's own rules. */
  readonly pack?: Pack;
  readonly open?: OpenPack;
  /** Where the pack at a path cannot be had, a built-in one stands in. */
  readonly mayStandIn?: boolean;
}

/** Reads one character from YAML or JSON. Each problem names the file and the line. */
export async function readCharacter(file: TextFile, source: RulesSource = {}): Promise<Result<CharacterFile>> {
  if (isLargerThan(file.text, MOST_BYTES)) return inFile(tooLarge(MOST_BYTES), file.name);
  const trees = characterTrees(file.text);
  if (!trees.ok) return inFile(trees, file.name);
  const [tree, another] = trees.value;
  if (tree && !another) return characterIn(tree, file.name, source);
  const many = `This file holds ${trees.value.length} characters. "setpiece import" makes a file of each.`;
  const failure = another
    ? unreadableAt(lineAt(file.text, another.root.start), "many-characters", many)
    : unreadable("empty", `This file is empty. ${GAME_ADVICE}`);
  return inFile(failure, file.name);
}

/** A tree for each character in a text: its documents, or the items of a list. */
export function characterTrees(text: string): Result<YamlTree[]> {
  const trees = readYaml(text);
  if (!trees.ok) return trees;
  const roots = trees.value.flatMap(({ root }) => (Array.isArray(root.value) ? (root.children ?? []) : [root]));
  return ok(roots.map((root) => ({ text, root })));
}

export async function characterIn(tree: YamlTree, name: string, source: RulesSource): Promise<Result<CharacterFile>> {
  if (tree.root.end - tree.root.start > MOST_BYTES) return inFile(tooLarge(MOST_BYTES), name);
  const read = await readCharacterData(tree.root.value, name, source);
  if (read.ok) return ok({ ...read.value, tree });
  return isPlaced(read) ? read : placedFailure(tree, read, name);
}

const NOT_CHOICES = ["format", "history", "schema"];

const GAME_ADVICE = `A character begins with ${listed(
  Object.keys(GAMES).map((id) => `"game: ${id}"`),
  "or",
)}.`;

/** Reads a character from the plain data of its file, which is called `from`. */
export async function readCharacterData(data: unknown, from: string, source: RulesSource): Promise<Result<Subject>> {
  if (!isRecord(data)) return unreadable("not-a-character", `This is not a character file. ${GAME_ADVICE}`);
  const keys = new Map<string, string>();
  for (const typed of Object.keys(data)) {
    const [key, first] = [nameKey(typed), keys.get(nameKey(typed))];
    if (first === undefined) keys.set(key, typed);
    else {
      const message = `${shown(first)} is given twice. Keep one of them.`;
      return fail("input", [{ code: "duplicate", path: [typed], message, also: [[first]] }]);
    }
  }
  const given = (key: string): unknown => data[keys.get(key) ?? key] ?? undefined;

  const format = given("format") ?? FORMAT;
  if (typeof format === "object" || Number(format) !== FORMAT) {
    const later = `This file is in format ${shown(format)}, from a later Setpiece. Update Setpiece to open it.`;
    return typeof format !== "object" && Number(format) > FORMAT
      ? unreadable("later-format", later, ["format"])
      : unreadable("bad-value", `format must be ${FORMAT}, not ${shown(format)}.`, ["format"]);
  }
  const named = given("game");
  if (named === undefined || typeof named === "object") {
    return unreadable("no-game", `The game is not named. ${GAME_ADVICE}`, ["game"]);
  }
  const own = Object.fromEntries(Object.entries(data).filter(([key]) => !NOT_CHOICES.includes(nameKey(key))));
  let rules: Result<Omit<Subject, "dossier">> = await rulesIn(String(named), given("rules"), from, source);
  if (!rules.ok && source.mayStandIn && rules.problems[0]?.code === "no-pack" && !isPlaced(rules)) {
    rules = await standInRules(String(named), String(given("rules")), own);
  }
  if (!rules.ok) return rules;
  const { game, pack, standIn } = rules.value;

  const choices = game.read(standIn?.data ?? own, pack);
  const past = given("history");
  const history = past === undefined ? ok([]) : check(historySchema(game), past, ["history"]);
  if (choices.ok && history.ok)
    return ok({ ...rules.value, dossier: { choices: choices.value, history: history.value } });
  return fail("input", [...(choices.ok ? [] : choices.problems), ...(history.ok ? [] : history.problems)]);
}

/** The rules that the keys `game` and `rules` name. */
export async function rulesIn(
  gameName: string,
  named: unknown,
  from: string,
  { pack, open }: RulesSource,
): Promise<Result<Rules>> {
  const loaded = await loadGame(gameName);
  if (!loaded.ok) {
    const built = await findPack(gameName);
    if (!built.ok) return loaded;
    const { game, pack } = built.value;
    return unreadable(
      "unknown-name",
      `${pack.title} is a rules pack. Give "game: ${game.id}" and "rules: ${pack.id}".`,
      ["game"],
    );
  }
  const game = loaded.value;
  if (pack?.game === game.id) return ok({ game, pack });
  if (typeof named === "object") {
    return unreadable("bad-value", `rules must be a name or a path, not ${shown(named)}.`, ["rules"]);
  }
  const rules = await findPack(String(named ?? "").trim() || game.packNames[0], { game, from, open });
  return rules.ok || isPlaced(rules) ? rules : atKey(rules, "rules");
}
