import { entryOf } from "../../rules/names.ts";
import type { Sex } from "../../rules/people-names.ts";
import type { BondChoices } from "./choices.ts";
import { heightText, inchesIn, poundsIn, weightText } from "./measure.ts";
import type { BondPack } from "./pack.ts";

export const MEASURES = ["height", "weight"] as const;

export type Measure = (typeof MEASURES)[number];

export const SCALES = {
  height: { column: "inches", amountIn: inchesIn, text: heightText, endRow: 2 },
  weight: { column: "pounds", amountIn: poundsIn, text: weightText, endRow: 12 },
} as const;

/** The row that a height or weight falls in, from 0. Nothing until it and the columns are chosen. */
export function rowOf(choices: BondChoices, measure: Measure, pack: BondPack): number | undefined {
  const { column, amountIn } = SCALES[measure];
  const amount = amountIn(choices[measure] ?? "");
  if (amount === undefined || choices.sex === undefined) return undefined;
  return pack.build[choices.sex][column].filter((top) => top < amount).length;
}

/** The inches or pounds that a row holds. The open ends are given a likely limit. */
export function rowSpan(row: number, measure: Measure, sex: Sex, pack: BondPack): readonly [number, number] {
  const { column, endRow } = SCALES[measure];
  const tops = pack.build[sex][column];
  const least = (tops[row - 1] ?? (tops[0] ?? 0) - endRow) + 1;
  return [least, tops[row] ?? least + endRow - 1];
}

/** One of the three things that others see. */
export interface Look {
  readonly label: string;
  readonly cost: number;
  readonly fame: number;
}

/** Height, weight and appearance, as far as they are chosen. */
export function looksOf(choices: BondChoices, pack: BondPack): Look[] {
  const looks: Look[] = [];
  for (const measure of MEASURES) {
    const row = pack.build.rows[rowOf(choices, measure, pack) ?? -1];
    if (row) looks.push({ label: `${measure === "height" ? "Height" : "Weight"} ${choices[measure]}`, ...row });
  }
  const face = entryOf(pack.appearances.list, choices.appearance ?? "");
  return face ? [...looks, { label: `${choices.appearance} appearance`, cost: face.cost, fame: face.fame }] : looks;
}

/** From least to most attractive. */
export function appearancesIn({ appearances }: BondPack): [string, BondPack["appearances"]["list"][string]][] {
  return Object.entries(appearances.list).sort(([, a], [, b]) => a.seduction - b.seduction);
}
