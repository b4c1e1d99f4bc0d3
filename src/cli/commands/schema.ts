import type { Command } from "commander";
import { jsonText } from "../../files/character-text.ts";
import { characterSchema, packSchema } from "../../files/json-schema.ts";
import { findPack } from "../../files/pack-file.ts";
import { findName } from "../../rules/names.ts";
import { ok, unreadable } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { openPack } from "../read-file.ts";

export function declare(command: Command): void {
  command
    .description("Prints a JSON Schema, with which an editor completes and checks a file.")
    .argument("<kind>", "character or pack")
    .option("--rules <pack>", "for characters under this pack alone, with its own names")
    .action(
      answer(async (typed: string, { rules: named }: { rules?: string }) => {
        const kind = findName(typed, ["character", "pack"], "kind of file");
        if (!kind.ok) return kind;
        if (kind.value === "pack" && named !== undefined) return unreadable("usage", "--rules is for characters.");
        const rules = named === undefined ? ok(undefined) : await findPack(named, { open: openPack });
        if (!rules.ok) return rules;
        const json = await (kind.value === "pack" ? packSchema() : characterSchema(rules.value));
        return ok({ json, text: () => jsonText(json).trimEnd(), isVerbatim: true });
      }),
    );
}
