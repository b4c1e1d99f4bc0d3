import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Launched, launch, launchServer } from "../../test/server/launch.ts";

export interface Started {
  readonly link: string;
  /** Resident memory now. */
  megabytes(): number;
  stop(): Promise<unknown>;
}

function measured({ link, process: { pid }, stop }: Launched): Started {
  return {
    link,
    megabytes: () => (Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1024) / 1e6,
    stop: () => stop("SIGTERM"),
  };
}

/** Beside the checkout, since the system's temporary folder may be in memory, where a write to disk costs nothing. */
export function dataFolder(): string {
  return mkdtempSync(fileURLToPath(new URL("../../dist/bench-", import.meta.url)));
}

export function startSetpiece(data: string): Promise<Started> {
  return launchServer({ data, flags: ["--rate", "1000000"] }).then(measured);
}

export function startBoardgame(): Promise<Started> {
  const script = fileURLToPath(new URL("boardgame-server.cjs", import.meta.url));
  return launch([process.execPath, script], { ...process.env, NODE_ENV: "production" }).then(measured);
}
