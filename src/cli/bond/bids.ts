import { type Command, Option } from "commander";
import { type BidQuestion, type BidTable, bidTable } from "../../games/bond/chase/advisor.ts";
import { MANOEUVRES } from "../../games/bond/chase/chase.ts";
import { mishapText } from "../../games/bond/chase/mishap.ts";
import { damageName, kindOf } from "../../games/bond/chase/vehicle.ts";
import { easeText } from "../../games/bond/ease.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import { ok } from "../../rules/problem.ts";
import { listed } from "../../rules/words.ts";
import { answer } from "../answer.ts";
import { table } from "../layout.ts";
import { wholeNumber } from "../options.ts";
import { rulesFor } from "../read-file.ts";
import { paint } from "../terminal.ts";

export function declare(command: Command): void {
  command
    .description("Shows the exact chance of success, and of a mishap, at each bid of a James Bond 007 chase.")
    .requiredOption("--chance <pc>", "the driver's Primary Chance", wholeNumber(0, 1000))
    .requiredOption("--vehicle <name>", 'from the garage, which "setpiece rules bond garage" lists')
    .requiredOption("--manoeuvre <name>", listed(MANOEUVRES, "or"))
    .addOption(new Option("--maneuver <name>").hideHelp())
    .on("option:maneuver", (name) => command.setOptionValue("manoeuvre", name))
    .option("--against <vehicle>", "the other side's, for its Force and speed (default: the same)")
    .option("--modifier <n>", "steps for weather, night, wounds and the like", wholeNumber(-100, 100))
    .option("--rules <pack>", "a built-in pack's name, or a file")
    .action(
      answer(async (question: BidQuestion & { rules?: string }) => {
        const rules = await rulesFor("bond", question.rules);
        if (!rules.ok) return rules;
        // It was checked against the schema of the game that was asked for.
        const pack = rules.value.pack as BondPack;
        const found = bidTable(question, pack);
        if (!found.ok) return found;
        return ok({ json: found.value, text: () => text(found.value, question.chance, pack) });
      }),
    );
}

const CELLS = 20;

function text({ vehicle, against, manoeuvre, redline, bids }: BidTable, chance: number, pack: BondPack): string {
  const title = `${pack.manoeuvres[manoeuvre].label}: ${vehicle}${against ? ` against ${against}` : ""}`;
  const rows = bids.map(({ bid, success, mishap, severity, belowRedline }) => {
    const filled = Math.round(Number(success) * CELLS);
    const bar = paint.accent("█".repeat(filled)) + paint.dim("·".repeat(CELLS - filled));
    const effect = kindOf(vehicle, pack)?.takesDamage
      ? damageName(severity, vehicle, pack)
      : mishapText(severity, { vehicle, belts: false }, pack);
    const harm = effect + (belowRedline ? paint.dim(" *") : "");
    return [easeText(bid), success.percent(2), bar, mishap.percent(2), harm];
  });
  return [
    `${paint.bold(title)}, ${pack.words.primaryChance} ${Math.min(chance, pack.primaryChance.most)}`,
    table(rows, { head: ["Bid", "Success", "", "Mishap", "If it comes"], align: "rrlr" }),
    ...(bids.some(({ belowRedline }) => belowRedline) ? [paint.dim(`* Below the Redline of ${redline}.`)] : []),
  ].join("\n");
}
