import type { Command } from "commander";
import { type HistoryEntry, nameOf } from "../../rules/character.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { answer, type Reply } from "../answer.ts";
import { table } from "../layout.ts";
import { openCharacter } from "../read-file.ts";
import { paint } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("Lists a character's history, or what a seat may read of a live table's, oldest first.")
    .argument("[file]", "a character file")
    .option("--at <link>", "a seat's link, in place of a file")
    .action(
      answer(async (path: string | undefined, { at }: { at?: string }) => {
        if (path !== undefined && at === undefined) return fileLog(path);
        if (at !== undefined && path === undefined) return (await import("../at-table.ts")).tableLog(at);
        return unreadable("usage", "Name a character file, or give --at and a link, and not both.");
      }),
    );
}

async function fileLog(path: string): Promise<Result<Reply>> {
  const opened = await openCharacter(path, { mayStandIn: true });
  if (!opened.ok) return opened;
  const { dossier } = opened.value;
  const text = (): string => table(dossier.history.map(row)) || `${nameOf(dossier)} has no history yet.`;
  return ok({ json: { entries: dossier.history }, text });
}

function row({ at, text }: HistoryEntry): string[] {
  const time = new Date(at);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toJSON() ?? at;
  return [paint.dim(local.slice(0, 16).replace("T", " ")), text];
}
