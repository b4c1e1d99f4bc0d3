import type { Random } from "../../../dice/random.ts";
import { drawOne, drawWeighted } from "../../../rules/draw.ts";
import { SEXES, type Sex, sexOfName } from "../../../rules/people-names.ts";
import type { BondChoices } from "../choices.ts";
import { appearancesIn, type Measure, rowOf, rowSpan, SCALES } from "../looks.ts";
import type { BondPack } from "../pack.ts";
import type { Brief } from "./concepts.ts";

type Looks = Required<Pick<BondChoices, "sex" | "height" | "weight" | "appearance">>;

/** A pair of rows. */
interface Build extends Record<Measure, number> {
  readonly sex: Sex;
  readonly cost: number;
}

/** With `thrift`, the cheapest that the draft allows. */
export function looksFor(draft: BondChoices, brief: Brief, thrift: boolean, pack: BondPack, random: Random): Looks {
  const liked = draft.sex ?? (draft.name ? sexOfName(draft.name) : undefined) ?? drawOne(SEXES, random);
  const builds = buildsFor(draft, liked, pack);
  if (!draft.sex && (thrift || builds.length === 0))
    builds.push(...buildsFor(draft, liked === "male" ? "female" : "male", pack));
  // A spy is hard to remember, so every five points of Fame make a build about half as likely.
  const fameOf = (row: number): number => pack.build.rows[row]?.fame ?? 0;
  const likelihood = ({ height, weight }: Build): number =>
    1 << Math.max(0, 20 - (fameOf(height) + fameOf(weight)) / 5 - 2 * Math.abs(weight - height - brief.bulk));
  const build = thrift ? builds.sort((a, b) => a.cost - b.cost)[0] : drawWeighted(builds, likelihood, random);
  const sex = build?.sex ?? liked;
  const measured = (measure: Measure): string => {
    const [least, most] = rowSpan(build?.[measure] ?? 0, measure, sex, pack);
    return SCALES[measure].text(least + random(most - least + 1) - 1);
  };
  return {
    sex,
    height: draft.height ?? measured("height"),
    weight: draft.weight ?? measured("weight"),
    appearance: draft.appearance ?? appearanceFor(brief, thrift, pack, random),
  };
}

/** Every build that keeps what was chosen, and is in proportion. */
function buildsFor(draft: BondChoices, sex: Sex, pack: BondPack): Build[] {
  const { rows } = pack.build;
  const open = (measure: Measure): number[] => {
    const chosen = draft[measure] === undefined ? undefined : rowOf({ ...draft, sex }, measure, pack);
    return chosen === undefined ? [...rows.keys()] : [chosen];
  };
  const weights = open("weight");
  const builds = [];
  for (const height of open("height")) {
    for (const weight of weights) {
      if (Math.abs(height - weight) > pack.proportion.rowsApart) continue;
      builds.push({ sex, height, weight, cost: (rows[height]?.cost ?? 0) + (rows[weight]?.cost ?? 0) });
    }
  }
  return builds;
}

function appearanceFor({ looks: [least, most] }: Brief, thrift: boolean, pack: BondPack, random: Random): string {
  const faces = appearancesIn(pack);
  const share = least + ((most - least) * random(100)) / 100;
  const face = thrift
    ? faces.sort(([, a], [, b]) => a.cost - b.cost)[0]
    : faces[Math.round(share * (faces.length - 1))];
  return face?.[0] ?? "";
}
