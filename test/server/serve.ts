import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { Connection, Host, Table } from "../../src/client/host.ts";
import { type Access, readLink } from "../../src/client/link.ts";
import { remoteHost } from "../../src/client/remote-host.ts";
import type { Result } from "../../src/rules/problem.ts";
import { CLI, folderWith } from "../cli/run.ts";

export interface Served {
  readonly link: string;
  readonly port: number;
  readonly data: string;
  readonly access: Access;
  readonly host: Host;
  readonly process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs the built server until the test ends. `launcher` comes before Node, as a shell that sets a limit does. */
export async function serve({
  data = folderWith(),
  port = 0,
  flags = [] as string[],
  launcher = [] as string[],
  cli = CLI,
} = {}): Promise<Served> {
  const words = ["serve", "--json", "--no-open", "--port", String(port), "--data", data, ...flags];
  const [program = "", ...rest] = [...launcher, process.execPath, cli, ...words];
  const child = spawn(program, rest, { stdio: ["ignore", "pipe", "pipe"] });
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const exit = once(child, "close");
  async function stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    child.kill(signal);
    await exit;
  }
  onTestFinished(() => stop());
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  const ready = JSON.parse(line);
  const access = readLink(ready.link ?? "");
  if (!access) throw new Error(`The server did not start: ${ready.error ?? complaints}`);
  return { ...ready, access, host: hostAt(access), process: child, stop };
}

/** A host whose connections close when the test ends. */
export function hostAt(access: Access): Host {
  const host = remoteHost(access, { WebSocket });
  return {
    ...host,
    async connect(campaign) {
      const connection = await host.connect(campaign);
      if (connection.ok) onTestFinished(() => connection.value.close());
      return connection;
    },
  };
}

export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problems.map(({ message }) => message).join(" "));
  return result.value;
}

export function codeOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.problems[0]?.code;
}

/** Waits for a connection's table to come to a state. */
export function until(connection: Connection, isSo: (table: Table) => unknown): Promise<void> {
  return new Promise((resolve) => {
    if (isSo(connection.table)) return resolve();
    const stop = connection.subscribe((table) => {
      if (!isSo(table)) return;
      stop();
      resolve();
    });
  });
}
