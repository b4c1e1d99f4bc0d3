import { closeSync, existsSync, openSync, readSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type CharacterFile, characterIn, characterTrees, readCharacter } from "../files/character-file.ts";
import { MOST_BYTES, MOST_IMPORT_BYTES, textOf, tooLarge } from "../files/limits.ts";
import { findPack, type OpenPack, type Rules, type TextFile } from "../files/pack-file.ts";
import { inFile } from "../files/place.ts";
import { loadGame } from "../games/games.ts";
import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";
import { systemFailure } from "./system-failure.ts";

const PART = Buffer.allocUnsafe(65_536);

/** Reads no further than the limit, since a pipe or a device does not say how large it is. `-` is standard input. */
export function readTextFile(path: string, most = MOST_BYTES): Result<TextFile> {
  const parts: Buffer[] = [];
  let length = 0;
  try {
    const file = path === "-" ? 0 : openSync(path, "r");
    for (let read = 1; read > 0 && length <= most; length += read) {
      read = readSync(file, PART);
      parts.push(Buffer.from(PART.subarray(0, read)));
    }
    if (path !== "-") closeSync(file);
  } catch (error) {
    return systemFailure(error, path);
  }
  const text = length > most ? tooLarge(most) : textOf(Buffer.concat(parts));
  return text.ok ? ok({ name: path, text: text.value }) : inFile(text, path);
}

/** Where a path leads that the file `from` holds. If that file is a link, it counts from where the link leads. */
export function pathFrom(from: string | undefined, path: string): string {
  const folder = from !== undefined && existsSync(from) ? dirname(realpathSync(from)) : ".";
  return resolve(folder, path.replaceAll("\\", "/"));
}

/** A path with its links followed, as far as it exists yet. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

export const openPack: OpenPack = (path, from) => {
  const found = pathFrom(from, path);
  const near = relative(".", found) || ".";
  return existsSync(found) ? readTextFile(near.length < found.length ? near : found) : ok(undefined);
};

/** A built-in pack's name serves for its game. */
export async function rulesFor(gameName: string, named: string | undefined): Promise<Result<Rules>> {
  const game = await loadGame(gameName);
  if (game.ok) return findPack(named ?? game.value.packNames[0], { game: game.value, open: openPack });
  const rules = named === undefined ? await findPack(gameName) : game;
  return rules.ok ? rules : game;
}

export interface OpenCharacter extends CharacterFile {
  readonly path: string;
}

/** Reads a character file, and the pack that it names. */
export async function openCharacter(path: string, { mayStandIn = false } = {}): Promise<Result<OpenCharacter>> {
  const file = readTextFile(path);
  const character = file.ok ? await readCharacter(file.value, { open: openPack, mayStandIn }) : file;
  return character.ok ? ok({ ...character.value, path }) : withImportHint(character, path);
}

/** A spreadsheet, a page or another app's backup is no character file, and yet holds characters. */
function withImportHint(failure: Failure, path: string): Failure {
  const isForeign =
    /\.([ct]sv|md|markdown|foundry\.json)$/i.test(path) ||
    (/\.json$/i.test(path) && failure.problems[0]?.code === "no-game");
  if (!isForeign || failure.problems[0]?.code === "system") return failure;
  const message = `This is not a character file, which names its "game". "setpiece import" reads other formats.`;
  return inFile(unreadable("not-a-character", message), path);
}

/** Reads a file that may hold several characters, as `new --count` writes. */
export async function openCharacters(path: string): Promise<Result<OpenCharacter[]>> {
  const file = readTextFile(path, MOST_IMPORT_BYTES);
  const trees = file.ok ? characterTrees(file.value.text) : file;
  if (!trees.ok) return withImportHint(inFile(trees, path), path);
  if (trees.value.length === 0) return inFile(unreadable("empty", "There is no character in this file."), path);
  const characters: OpenCharacter[] = [];
  for (const tree of trees.value) {
    const read = await characterIn(tree, path, { open: openPack });
    if (!read.ok) return withImportHint(read, path);
    characters.push({ ...read.value, path });
  }
  return ok(characters);
}
