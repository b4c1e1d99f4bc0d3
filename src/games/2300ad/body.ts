import { type Explained, explain, sum, within } from "../../rules/explained.ts";
import { entryOf } from "../../rules/names.ts";
import type { Rule } from "../../rules/origin.ts";
import { chosenScore } from "./budgets.ts";
import { type Characteristic, titleOf } from "./characteristics.ts";
import type { AdChoices } from "./choices.ts";
import type { Item } from "./gear.ts";
import { tenths } from "./pack/figures.ts";
import type { AdPack } from "./pack.ts";

export type State = "up" | "unconscious" | "dead";

function speciesOf({ species = "" }: AdChoices, pack: AdPack): AdPack["species"]["list"][string] & { name: string } {
  return { name: species, ...entryOf(pack.species.list, species) };
}

export function characteristic(name: Characteristic, choices: AdChoices, pack: AdPack): Explained {
  const species = speciesOf(choices, pack);
  const change = species.characteristics?.[name] ?? 0;
  const how =
    choices.characteristics[name] === undefined
      ? "not yet set"
      : choices.method === "rolled"
        ? "as rolled"
        : "as chosen";
  const score = sum(pack.characteristics, [
    { label: `${titleOf(name)}, ${how}`, figure: chosenScore(choices, name, pack) },
    { label: species.name, figure: change },
  ]);
  return change === 0 ? score : within(score, pack.characteristics.least);
}

export function mass(strength: number, choices: AdChoices, pack: AdPack): Explained {
  const { baseKg, kgPerStrength } = pack.mass;
  const species = speciesOf(choices, pack);
  return sum(pack.mass, [
    { label: "Base", figure: baseKg },
    { label: `Strength ${strength} × ${kgPerStrength}`, figure: strength * kgPerStrength },
    { label: species.name, figure: species.kg ?? 0 },
  ]);
}

/** Consciousness Level or Life Level, by its rule. */
export function levelFromMass(massKg: number, rule: Rule & { readonly kgPerLevel: number }): Explained {
  const figure = Math.floor(massKg / rule.kgPerLevel);
  return sum(rule, [{ label: `Mass ${massKg} kg ÷ ${rule.kgPerLevel}, rounded down`, figure }]);
}

export function cool(pack: AdPack): Explained {
  return sum(pack.cool, [{ label: "Every hero", figure: pack.cool.level }]);
}

/** The load in kilograms that does not yet encumber. */
export function carrying(strength: number, { carrying }: AdPack): Explained {
  const { kgPerStrength } = carrying;
  return sum(carrying, [{ label: `Strength ${strength} × ${kgPerStrength}`, figure: strength * kgPerStrength }]);
}

export function initiative(
  cool: number,
  encumbered: boolean,
  worn: readonly Item[],
  { initiative }: AdPack,
): Explained {
  return sum(initiative, [
    { label: "Coolness Under Fire", figure: cool },
    { label: "Encumbered", figure: encumbered ? -initiative.encumberedPenalty : 0 },
    ...worn.map(({ name, armour }) => ({ label: name, figure: armour?.initiative ?? 0 })),
  ]);
}

export function unarmedDpv(strength: number, melee: number, { unarmed }: AdPack): Explained {
  const dpv = Math.floor(tenths(strength + melee) / unarmed.divisor) / 10;
  const label = `(Strength ${strength} + ${unarmed.skill} ${melee}) ÷ ${unarmed.divisor}, down to a tenth`;
  return explain(dpv, unarmed, [{ label, figure: dpv }]);
}

export function stateOf(shock: number, stun: number, consciousnessLevel: number, lifeLevel: number): State {
  if (shock >= lifeLevel) return "dead";
  return shock + stun >= consciousnessLevel ? "unconscious" : "up";
}
