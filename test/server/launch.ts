import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli/setpiece.js", import.meta.url));

export interface Launched {
  readonly link: string;
  readonly port: number;
  readonly process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface Serving {
  readonly data: string;
  readonly port?: number;
  readonly flags?: readonly string[];
  /** Comes before Node, as a shell that sets a limit does. */
  readonly launcher?: readonly string[];
  readonly cli?: string;
}

/** Runs the built server in a process of its own, for the tests and the benchmark alike. */
export function launchServer({ data, port = 0, flags = [], launcher = [], cli = CLI }: Serving): Promise<Launched> {
  const words = ["serve", "--json", "--no-open", "--port", String(port), "--data", data, ...flags];
  return launch([...launcher, process.execPath, cli, ...words]);
}

/** Runs a server that prints one line of JSON, with its `link`, when it is ready. */
export async function launch([program = "", ...words]: readonly string[], env = process.env): Promise<Launched> {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"], env });
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const exit = once(child, "close");
  async function stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    child.kill(signal);
    await exit;
  }
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  const { link, error } = typeof line === "string" ? JSON.parse(line) : {};
  if (link) return { link, port: Number(new URL(link).port), process: child, stop };
  await stop();
  throw new Error(`The server did not start: ${error ?? complaints}`);
}
