import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli/setpiece.js", import.meta.url));

export interface Run {
  readonly code: number;
  readonly out: string;
  readonly err: string;
  /** Standard output, parsed. */
  readonly json: ReturnType<typeof JSON.parse>;
}

/** Runs the built CLI. */
export function setpiece(words: readonly string[], options: { cwd?: string; env?: object } = {}): Promise<Run> {
  const env = { ...process.env, NO_COLOR: "", FORCE_COLOR: "", ...options.env };
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...words], { cwd: options.cwd, env, maxBuffer: 1e8 }, (error, out, err) =>
      resolve({
        code: error ? Number(error.code ?? -1) : 0,
        out,
        err,
        get json() {
          return JSON.parse(out);
        },
      }),
    );
  });
}

/** A folder with these files in it, which goes when the test ends. */
export function folderWith(files: Readonly<Record<string, string>> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "setpiece-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
