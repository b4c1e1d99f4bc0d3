import type { Command } from "commander";
import { ok } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { openCharacter } from "../read-file.ts";
import { seated, sheetOf } from "../seated.ts";
import { sheetPage } from "../sheet-page.ts";

export function declare(command: Command): void {
  command
    .description("Shows a character and checks it. The exit code is 1 unless it is legal.")
    .argument("<file>", "a character file, or - for standard input")
    .option("--explain", "show the sum behind each figure, and its rule's origin")
    .action(
      answer(async (path: string, { explain = false }: { explain?: boolean }) => {
        const opened = await openCharacter(path, { mayStandIn: true });
        if (!opened.ok) return opened;
        const file = seated(opened.value);
        const sheet = sheetOf(file);
        const text = (): Promise<string> => sheetPage(file, sheet, explain);
        return ok({ json: file.game.summary(sheet), text, fault: sheet.legal ? undefined : "rules" });
      }),
    );
}
