import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

const CLI = resolve("dist/cli/setpiece.js");

// Extra certificates make every Node slow to start, which would flatter a ratio and burden a time.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node to its end. A failure is an error, so that it cannot pass for a quick run. */
export function node(words: readonly string[], cwd?: string): void {
  const { status, stderr } = spawnSync(process.execPath, words, { cwd, env, maxBuffer: 1e9 });
  if (status !== 0) throw new Error(`node ${words.join(" ")} failed: ${stderr}`);
}

/** Runs the built CLI on a line of words with single spaces between them. */
export function setpiece(line: string, cwd?: string): void {
  node([CLI, ...line.split(" ")], cwd);
}
