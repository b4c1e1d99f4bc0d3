import { closeSync, lstatSync, mkdirSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { characterText } from "../files/character-text.ts";
import { isPackPath } from "../files/pack-file.ts";
import { inFile } from "../files/place.ts";
import type { Dossier } from "../rules/character.ts";
import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";
import { withLock } from "./lock.ts";
import { pathFrom, realPath } from "./read-file.ts";
import { shipped } from "./shipped.ts";
import { unless } from "./system-failure.ts";

export interface Output {
  readonly path: string;
  readonly content: string | Uint8Array;
}

export interface OutputOptions {
  readonly output?: string;
  readonly force?: boolean;
}

export function namesFolder(path: string): boolean {
  return /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** A terminal or a pipe is written to, and holds nothing that could be lost. */
function isStream(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found !== undefined && (found.isCharacterDevice() || found.isFIFO() || found.isSocket());
}

function inTheWay(path: string): Failure {
  return inFile(unreadable("exists", "This file exists. Choose another name, or add --force to replace it."), path);
}

/** Whether it was made. A new file needs no lock, since the system lets only one command create it. */
function created({ path, content }: Output): boolean {
  const file = unless(["EEXIST"], () => openSync(path, "wx"));
  if (file === undefined) return false;
  try {
    writeFileSync(file, content);
  } catch (error) {
    rmSync(path);
    throw Object.assign(Object(error), { path });
  } finally {
    closeSync(file);
  }
  return true;
}

/** Writes each file whole. Without `force`, it writes none if any is in the way. */
export async function writeFiles(outputs: readonly Output[], force = false): Promise<Result<string[]>> {
  const taken = force
    ? undefined
    : outputs.find(({ path }) => !isStream(path) && lstatSync(path, { throwIfNoEntry: false }));
  if (taken) return inTheWay(taken.path);
  for (const folder of new Set(outputs.map(({ path }) => dirname(path)))) mkdirSync(folder, { recursive: true });
  for (const output of outputs) {
    const { path, content } = output;
    if (isStream(path)) writeFileSync(path, content);
    else if (!created(output)) {
      const written = force ? await withLock(path, (replace) => ok(replace(content))) : inTheWay(path);
      if (!written.ok) return written;
    }
  }
  return ok(outputs.map(({ path }) => path));
}

/** A character that is going into `folder`, with the path of its pack leading there from that folder. */
export function rehomed(dossier: Dossier, from: string | undefined, folder: string): Dossier {
  const { rules } = dossier.choices;
  if (rules === undefined || !isPackPath(rules)) return dossier;
  const path = relative(realPath(resolve(folder)), pathFrom(from, rules)).replaceAll(sep, "/");
  return { ...dossier, choices: { ...dossier.choices, rules: isPackPath(path) ? path : `./${path}` } };
}

/** Makes character files for `folder`, each under the comment by which editors find the schema that Setpiece ships. */
export function editableTextIn(folder: string): (dossier: Dossier) => string {
  const schema = shipped("schemas/character.schema.json");
  const path = relative(realPath(resolve(folder)), schema);
  const place = isAbsolute(path) || /\s/.test(path) ? pathToFileURL(schema).href : path.replaceAll(sep, "/");
  return (dossier) => `# yaml-language-server: $schema=${place}\n${characterText(dossier)}`;
}
