import { type Explained, explain, sum, within } from "../../rules/explained.ts";
import { count } from "../../rules/words.ts";
import { rowFor } from "./pack/figures.ts";
import type { BondPack } from "./pack.ts";
import type { Agent } from "./play.ts";
import { characteristic, overruleOf } from "./scores.ts";
import { DAMAGE_CLASSES, type DamageClass } from "./terms.ts";

export function speed(agent: Agent, pack: BondPack): Explained {
  const dexterity = characteristic(agent, "Dexterity", pack).value;
  const perception = characteristic(agent, "Perception", pack).value;
  const figure = rowFor(pack.speed.rows, dexterity + perception).speed;
  const label = `For Dexterity ${dexterity} + Perception ${perception}`;
  return within(sum(pack.speed, [{ label, figure }, ...overruleOf(agent.play, "speed")]), 0);
}

/** A Damage Class moved by some steps. It stops at both ends. */
export function shifted(damageClass: DamageClass, steps: number): DamageClass {
  return DAMAGE_CLASSES[Math.max(0, DAMAGE_CLASSES.indexOf(damageClass) + steps)] ?? "L";
}

/** Of a bare-handed blow. */
export function damageClass(agent: Agent, pack: BondPack): Explained<DamageClass> {
  const strength = characteristic(agent, "Strength", pack).value;
  const figure = rowFor(pack.damageClass.rows, strength).damageClass;
  const overrule = overruleOf(agent.play, "damageClass");
  const steps = [{ label: `For Strength ${strength}`, figure }, ...overrule];
  return explain(shifted(figure, overrule[0]?.figure ?? 0), pack.damageClass, steps);
}

const LIMITED_BY = { carryLb: "Strength", staminaHours: "Willpower", runMinutes: "Willpower" } as const;

export function limit(agent: Agent, which: keyof typeof LIMITED_BY, pack: BondPack): Explained {
  const score = characteristic(agent, LIMITED_BY[which], pack).value;
  const table = { label: `For ${LIMITED_BY[which]} ${score}`, figure: rowFor(pack.limits.rows, score)[which] };
  return sum(pack.limits, [table, ...overruleOf(agent.play, which)]);
}

export function age({ choices, play }: Agent, pack: BondPack): Explained {
  const years = choices.profession?.years ?? 0;
  return sum(pack.years, [
    { label: "Starting age", figure: pack.years.age },
    { label: `${count(years, "year")} in a profession`, figure: years },
    ...overruleOf(play, "age"),
  ]);
}
