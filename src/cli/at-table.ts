import { WebSocket } from "ws";
import type { Entry } from "../campaign/entry.ts";
import { struckIn } from "../campaign/standing.ts";
import { sitAt } from "../client/by-link.ts";
import type { Connection } from "../client/host.ts";
import type { Command } from "../rules/command.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import type { Reply } from "./answer.ts";
import { paint } from "./terminal.ts";

/** A page waits for its server for ever. A script must get an answer. */
const PATIENCE_MS = 20_000;

async function atTable<T>(link: string, work: (connection: Connection) => Promise<Result<T>>): Promise<Result<T>> {
  const connection = await sitAt(link, { WebSocket });
  if (!connection.ok) return connection;
  const timer = setTimeout(connection.value.close, PATIENCE_MS);
  const result = await work(connection.value);
  clearTimeout(timer);
  connection.value.close();
  if (result.ok || result.problems[0]?.code !== "closed") return result;
  return unreadable("unreachable", "The table stopped answering. Read its log to see whether that went through.");
}

/** Sends one command from the seat that a link opens. */
export function sendAt(link: string, command: Command, dice?: readonly number[]): Promise<Result<Entry | undefined>> {
  return atTable(link, (connection) => connection.send(command, { dice }));
}

/** All that a seat may read of its table's history, oldest first. */
export async function tableLog(link: string): Promise<Result<Reply>> {
  const log = await atTable(link, (connection) => connection.history({ limit: Number.MAX_SAFE_INTEGER }));
  if (!log.ok) return log;
  const struck = struckIn(log.value);
  const entries = log.value.map(({ id, at, by, type, text, thrown, report, secret }) => ({
    id,
    at: new Date(at).toISOString(),
    by: by.name,
    type,
    text,
    thrown,
    report,
    secret,
    struck: struck.get(id),
  }));
  const lines = (): string[] =>
    entries.map(({ at, by, text, secret, struck }) => {
      const time = new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
      const notes = [secret && "secret", struck].filter(Boolean).join(", ");
      return `${paint.dim(time)}  ${paint.bold(by)}  ${text}${notes && paint.dim(` (${notes})`)}`;
    });
  return ok({ json: { entries }, text: () => lines().join("\n") || "Nothing has happened yet." });
}
