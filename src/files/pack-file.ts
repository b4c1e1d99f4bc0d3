import { GAMES, loadGame } from "../games/games.ts";
import { isRecord } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { findName, matchName } from "../rules/names.ts";
import { idleRemoval, overlaid, type Pack } from "../rules/pack.ts";
import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";
import { check, shown } from "../rules/schema.ts";
import { isLargerThan, MOST_BYTES, tooLarge } from "./limits.ts";
import { inFile, type PlacedProblem } from "./place.ts";
import { placedFailure, readYaml } from "./yaml-tree.ts";

/** A file's name, for messages, and its text. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

/** A game, and the pack that it is played by. */
export interface Rules {
  readonly game: Game;
  readonly pack: Pack;
}

/** Opens the pack at a path, as the file `from` names it, or gives nothing if there is none. Only the CLI has one. */
export type OpenPack = (path: string, from: string | undefined) => Result<TextFile | undefined>;

export interface PackSearch {
  /** The game that the pack must be for. */
  readonly game?: Game;
  /** The file that names the pack. */
  readonly from?: string;
  readonly open?: OpenPack;
}

const MOST_OVERLAYS = 16;

export function isPackPath(named: string): boolean {
  return /[/\\]|\.(ya?ml|json)$/i.test(named);
}

/** A pack by its name or its path. `chain` holds the overlays that led here. */
export async function findPack(named: string, search: PackSearch = {}, chain: string[] = []): Promise<Result<Rules>> {
  const isPath = isPackPath(named);
  const known: string[] = [];
  for (const id of isPath ? [] : search.game ? [search.game.id] : Object.keys(GAMES)) {
    const game = await loadGame(id);
    if (!game.ok) return game;
    const pack = game.value.pack(matchName(named, game.value.packNames) ?? "");
    if (pack) return ok({ game: game.value, pack });
    known.push(...game.value.packNames);
  }
  const file = (isPath && search.open?.(named, search.from)) || ok(undefined);
  if (!file.ok) return file;
  if (!file.value) {
    const unknown = isPath ? undefined : findName(named, known, "rules pack");
    if (unknown && !unknown.ok) return unknown;
    if (search.open && search.from === undefined) return unreadable("no-pack", `There is no file "${named}".`);
    const cause = search.open
      ? "and there is no such file"
      : "which a page cannot reach. Open this in a campaign with them";
    return unreadable("no-pack", `The rules are said to be in "${named}", ${cause}.`);
  }
  const files = [...chain, file.value.name];
  if (chain.includes(file.value.name)) {
    return unreadable("pack-loop", `These packs extend each other in a loop: ${files.join(" → ")}.`);
  }
  if (files.length > MOST_OVERLAYS) {
    return unreadable("too-deep", `Too many packs extend each other: the limit is ${MOST_OVERLAYS}.`);
  }
  const rules = await readPack(file.value, search.open, files);
  if (!rules.ok || !search.game || rules.value.game.id === search.game.id) return rules;
  return unreadable("other-game", `"${named}" holds rules for ${rules.value.game.id}, not for ${search.game.id}.`);
}

/** A pack from its file: an overlay on the pack that it `extends`, or a whole pack as `setpiece rules --json` prints. */
export async function readPack(file: TextFile, open?: OpenPack, chain = [file.name]): Promise<Result<Rules>> {
  if (isLargerThan(file.text, MOST_BYTES)) return inFile(tooLarge(MOST_BYTES), file.name);
  const trees = readYaml(file.text, "any");
  if (!trees.ok) return inFile(trees, file.name);
  const [tree, another] = trees.value;
  if (!tree || another || !isRecord(tree.root.value)) {
    const message = 'A rules pack is one set of "name: value" lines, beginning with the pack that it "extends".';
    return inFile(unreadable("not-a-pack", message), file.name);
  }
  const entries = Object.entries(tree.root.value).filter(([key]) => key !== "$schema");
  const data = Object.fromEntries(entries.map(([key, value]) => [matchName(key, OWN_KEYS) ?? key, value]));
  const nested = OWN_KEYS.find((key) => typeof data[key] === "object" && data[key] !== null);
  if (nested)
    return placedFailure(
      tree,
      unreadable("bad-value", `${nested} must be text, not ${shown(data[nested])}.`, [nested]),
      file.name,
    );
  const named = data.extends ?? data.base;
  if (typeof named !== "string" && typeof named !== "number") {
    const message = 'Say which pack this one changes, with a line such as "extends: bond".';
    return placedFailure(tree, unreadable("no-extends", message, ["extends"]), file.name);
  }
  const under = await findPack(String(named), { from: file.name, open }, chain);
  if (!under.ok) return isPlaced(under) ? under : placedFailure(tree, atKey(under, "extends"), file.name);

  const { game, pack: base } = under.value;
  if (data.game !== undefined && matchName(String(data.game), GAMES) !== game.id) {
    const message = `This pack is for ${String(data.game)}, and extends one for ${game.id}.`;
    return placedFailure(tree, unreadable("other-game", message, ["game"]), file.name);
  }
  const idle = idleRemoval({ ...base }, Object.fromEntries(entries.filter(([key]) => !matchName(key, OWN_KEYS))));
  if (idle) {
    const name = idle.at(-1);
    const message = `${name} has no value, which would remove it, but there is none to remove. To add it, give its figures, or write "${name}: {}".`;
    return placedFailure(tree, unreadable("bad-value", message, idle), file.name);
  }
  const stem = String(data.id ?? file.name.replace(/^.*[/\\]|\.[^.]*$/g, ""));
  // A built-in name must always mean the built-in rules.
  const id = matchName(stem, game.packNames) ? `${stem}-house` : stem;
  const changed = data.extends === undefined ? data : overlaid(base, data);
  const whole = { ...changed, id, game: game.id, title: String(data.title ?? stem), base: base.base };
  const pack = check(game.packSchema(), whole);
  return pack.ok ? ok({ game, pack: pack.value }) : placedFailure(tree, pack, file.name);
}

const OWN_KEYS = ["extends", "id", "game", "title", "base", "origin"];

/** Whether a failure lies in another file, rather than in the line that names it. */
export function isPlaced({ problems }: Failure): boolean {
  return problems.some(({ file }: PlacedProblem) => file !== undefined);
}

export function atKey(failure: Failure, key: string): Failure {
  return { ...failure, problems: failure.problems.map((problem) => ({ ...problem, path: [key] })) };
}
