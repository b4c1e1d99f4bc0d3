import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Result } from "../../src/rules/problem.ts";

export interface Started {
  readonly link: string;
  /** Resident memory now. */
  megabytes(): number;
  stop(): Promise<unknown>;
}

/** Runs a server in a process of its own. It prints one line of JSON when it is ready. */
async function start(script: string, words: readonly string[] = []): Promise<Started> {
  const child = spawn(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...words], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  const exit = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  return {
    link: JSON.parse(line).link,
    megabytes: () => (Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) * 1024) / 1e6,
    stop: async () => child.kill("SIGTERM") && exit,
  };
}

/** Beside the checkout, since the system's temporary folder may be in memory, where a write to disk costs nothing. */
export function dataFolder(): string {
  return mkdtempSync(fileURLToPath(new URL("../../dist/bench-", import.meta.url)));
}

export function startSetpiece(data: string): Promise<Started> {
  const words = ["serve", "--json", "--no-open", "--port", "0", "--data", data, "--rate", "1000000"];
  return start("../../dist/cli/setpiece.js", words);
}

export function startBoardgame(): Promise<Started> {
  return start("boardgame-server.cjs");
}

export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problems.map(({ message }) => message).join(" "));
  return result.value;
}
