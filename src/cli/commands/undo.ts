import type { Command } from "commander";
import { withoutLastEntry } from "../../files/history-edit.ts";
import { inFile } from "../../files/place.ts";
import { placedFailure } from "../../files/yaml-tree.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { answer, type Reply } from "../answer.ts";
import { wrapped } from "../layout.ts";
import { type Replace, withLock } from "../lock.ts";
import { openCharacter } from "../read-file.ts";
import { seated, sheetOf } from "../seated.ts";
import { stateLine, summaryOf } from "../sheet-reply.ts";

export function declare(command: Command): void {
  command
    .description("Takes the last entry out of a character's history. Run it again to go further back.")
    .argument("<file>", "a character file")
    .action(answer((path: string) => withLock(path, (replace) => undo(path, replace))));
}

async function undo(path: string, replace: Replace): Promise<Result<Reply>> {
  const opened = await openCharacter(path);
  if (!opened.ok) return opened;
  const { dossier, tree } = opened.value;
  const last = dossier.history.at(-1);
  if (!last) return inFile(refuse("nothing-to-undo", "There is nothing to undo: the history is empty."), path);
  const text = withoutLastEntry(tree);
  if (!text.ok) return placedFailure(tree, text, path);
  replace(text.value);
  const file = seated({ ...opened.value, dossier: { ...dossier, history: dossier.history.slice(0, -1) } });
  return ok({
    json: summaryOf(file),
    text: () => [...wrapped(`Took back: ${last.text}`), stateLine(sheetOf(file))].join("\n"),
  });
}
