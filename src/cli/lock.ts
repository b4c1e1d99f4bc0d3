import * as fs from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { inFile } from "../files/place.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { systemCode, systemFailure, unless } from "./system-failure.ts";

// A lock is a folder beside the file, held by whoever has the only claim in it. The claim is also where the new text is
// written, so renaming it over the file both commits and lets go. One whose claim was cleared can no longer commit.

const STALE_MS = 15_000;
const PATIENCE_MS = 120_000;

/** Replaces a file whole, once. The old text stays if this fails or is killed. */
export type Replace = (content: string | Uint8Array) => void;

/** Runs `work` while no other Setpiece command can change that file. */
export async function withLock<T>(
  path: string,
  work: (replace: Replace) => Result<T> | Promise<Result<T>>,
): Promise<Result<T>> {
  if (path === "-") return unreadable("usage", "Standard input cannot be changed. Name a file.");
  try {
    const target = fs.existsSync(path) ? fs.realpathSync(path) : path;
    const folder = join(dirname(target), `.${basename(target).slice(0, 60)}.lock`);
    const claim = await claimIn(folder);
    if (!claim.ok) return inFile(claim, path);
    try {
      return await work((content) => commit(claim.value, target, content));
    } finally {
      fs.rmSync(claim.value, { force: true });
      unless(["ENOTEMPTY", "EEXIST", "ENOENT"], () => fs.rmdirSync(folder));
    }
  } catch (error) {
    return systemFailure(error, path);
  }
}

async function claimIn(folder: string): Promise<Result<string>> {
  const host = encodeURIComponent(hostname());
  const own = `${process.pid}-${Math.random().toString(36).slice(2)}@${host}`;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; ) {
    unless(["EEXIST"], () => fs.mkdirSync(folder));
    const isWon = unless(["ENOENT"], () => {
      const claims = fs.readdirSync(folder);
      for (const claim of claims) if (isAbandoned(folder, claim, host)) fs.unlinkSync(join(folder, claim));
      if (claims.length > 0) return false;
      fs.writeFileSync(join(folder, own), "", { flag: "wx" });
      if (fs.readdirSync(folder).length === 1) return true;
      fs.unlinkSync(join(folder, own));
    });
    if (isWon) return ok(join(folder, own));
    await new Promise((wake) => setTimeout(wake, 5 + Math.random() * 40));
  }
  return unreadable("busy", "Other commands have kept this file busy for two minutes. Try again.");
}

function isAbandoned(folder: string, claim: string, host: string): boolean {
  const [, pid, where] = /^(\d+)-\w*@(.*)$/.exec(claim) ?? [];
  if (pid === undefined || Math.abs(Date.now() - fs.statSync(join(folder, claim)).mtimeMs) > STALE_MS) return true;
  return where === host && !isRunning(Number(pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) !== "ESRCH";
  }
}

function commit(claim: string, target: string, content: string | Uint8Array): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const file = fs.openSync(claim, "r+");
  try {
    if (old) unless(["EPERM", "EINVAL", "ENOSYS"], () => fs.fchownSync(file, old.uid, old.gid));
    if (old) unless(["EPERM", "ENOSYS"], () => fs.fchmodSync(file, old.mode));
    fs.writeFileSync(file, content);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
  fs.renameSync(claim, target);
}
