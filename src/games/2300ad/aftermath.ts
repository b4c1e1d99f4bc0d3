import type { Band, Roll } from "../../rules/roll.ts";
import { type Dice, totalOf } from "../../rules/throws.ts";
import type { AdPack } from "./pack.ts";

export type Aftermath = "retry" | "determination" | "mishap" | "serious";

/** The roll that the Director may make after a failed task. */
export function aftermathRoll(hazardous: boolean, { afterFailure }: AdPack): Roll<Aftermath> {
  const { dice, hazardousDice, sides, upTo } = afterFailure;
  const count = hazardous ? hazardousDice : dice;
  const bands: Band<Aftermath>[] = [
    { upTo: upTo.retry, value: "retry" },
    { upTo: upTo.determination, value: "determination" },
    { upTo: upTo.mishap, value: "mishap" },
    { upTo: Math.max(upTo.mishap + 1, count * sides), value: "serious" },
  ];
  return { label: "After the failure", sides, count, bands };
}

export function aftermathText(result: Aftermath, pack: AdPack): string {
  switch (result) {
    case "retry":
      return "try again";
    case "determination":
      return `try again, after a ${pack.afterFailure.difficulty} Determination task`;
    case "mishap":
      return "a mishap";
    case "serious":
      return "a serious mishap";
  }
}

export interface AftermathReport {
  readonly kind: "aftermath";
  readonly dice: Roll<Aftermath>;
  readonly total: number;
  readonly result: Aftermath;
}

export function throwAftermath(hazardous: boolean, pack: AdPack, dice: Dice): AftermathReport {
  const roll = aftermathRoll(hazardous, pack);
  const result = dice.ask(roll);
  return { kind: "aftermath", dice: roll, total: totalOf(dice.thrown.at(-1)), result };
}
