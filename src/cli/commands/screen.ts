import type { Command } from "commander";
import type { ExportOptions } from "../../files/export.ts";
import { findPack } from "../../files/pack-file.ts";
import { screenPdf } from "../../files/pdf/screen.ts";
import { ok } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { paperOption } from "../options.ts";
import { openPack } from "../read-file.ts";
import { writeFiles } from "../write-file.ts";

interface Options extends ExportOptions {
  readonly output: string;
  readonly force?: boolean;
}

export function declare(command: Command): void {
  paperOption(command)
    .description("Makes a PDF for the game master's screen: the most used rules of a pack, and its house rules.")
    .argument("<pack>", "a built-in pack's name, or a file")
    .requiredOption("-o, --output <file>", "the PDF to write")
    .option("--force", "replace a file that exists")
    .action(
      answer(async (named: string, { output, force, paper }: Options) => {
        const rules = await findPack(named, { open: openPack });
        if (!rules.ok) return rules;
        const { content, notes = [] } = await screenPdf(rules.value, { paper });
        const written = await writeFiles([{ path: output, content }], force);
        if (!written.ok) return written;
        const messages = [`Saved the screen in ${written.value[0]}.`, ...notes];
        return ok({ json: { files: written.value, notes }, text: () => "", messages });
      }),
    );
}
