import { lstatSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { characterText } from "../files/character-text.ts";
import { isPackPath } from "../files/pack-file.ts";
import { inFile } from "../files/place.ts";
import type { Dossier } from "../rules/character.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { withLock } from "./lock.ts";
import { pathFrom, realFolder } from "./read-file.ts";
import { shipped } from "./shipped.ts";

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

function inTheWay(path: string): Result<never> | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false });
  return (
    found && inFile(unreadable("exists", "This file exists. Choose another name, or add --force to replace it."), path)
  );
}

/** Writes each file whole. Without `force`, it writes none if any is in the way. */
export async function writeFiles(outputs: readonly Output[], force = false): Promise<Result<string[]>> {
  for (const { path } of force ? [] : outputs) {
    const refusal = inTheWay(path);
    if (refusal) return refusal;
  }
  for (const { path, content } of outputs) {
    mkdirSync(dirname(path), { recursive: true });
    // A device or a pipe is written to, and never replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, content);
    else {
      const written = await withLock(path, (replace) => (force ? undefined : inTheWay(path)) ?? ok(replace(content)));
      if (!written.ok) return written;
    }
  }
  return ok(outputs.map(({ path }) => path));
}

/** A character that is going into `folder`, with the path of its pack leading there from that folder. */
export function rehomed(dossier: Dossier, from: string | undefined, folder: string): Dossier {
  const { rules } = dossier.choices;
  if (rules === undefined || !isPackPath(rules)) return dossier;
  const path = relative(realFolder(resolve(folder)), pathFrom(from, rules)).replaceAll(sep, "/");
  return { ...dossier, choices: { ...dossier.choices, rules: isPackPath(path) ? path : `./${path}` } };
}

/** A character file for `folder`, under the comment by which editors find the schema that Setpiece ships. */
export function editableText(dossier: Dossier, folder: string): string {
  const schema = shipped("schemas/character.schema.json");
  const path = relative(realFolder(resolve(folder)), schema);
  const place = isAbsolute(path) || /\s/.test(path) ? pathToFileURL(schema).href : path.replaceAll(sep, "/");
  return `# yaml-language-server: $schema=${place}\n${characterText(dossier)}`;
}
