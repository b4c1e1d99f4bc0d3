import { nameOf } from "../../../rules/character.ts";
import { entryOf } from "../../../rules/names.ts";
import { type Cause, suffer, victimOf } from "../combat/injury.ts";
import { HARM_NAMES } from "../combat/terms.ts";
import { addedWound, shiftedWound } from "../combat/wounds.ts";
import type { BondPack } from "../pack.ts";
import type { Person } from "../scenes/cast.ts";
import type { Take } from "../scenes/take.ts";
import type { Wound } from "../terms.ts";
import { type Chase, type Role, type Side, sideName, withRider, withSide } from "./chase.ts";
import type { Told } from "./round.ts";
import { damageName, kindOf } from "./vehicle.ts";

/** What a mishap does to each person on that side. */
export function woundAboard(mishap: Wound, { vehicle, belts }: Pick<Side, "vehicle" | "belts">, pack: BondPack): Wound {
  const { aboardLevels, beltLevels } = pack.mishaps;
  return shiftedWound(mishap, aboardLevels + (belts && kindOf(vehicle, pack)?.belts ? beltLevels : 0));
}

/** What a mishap would do to a side's vehicle, if it has one, and to its people. */
export function mishapText(severity: Wound, side: Pick<Side, "vehicle" | "belts">, pack: BondPack): string {
  const wound = woundAboard(severity, side, pack);
  const damage = kindOf(side.vehicle, pack)?.takesDamage
    ? [damageName(severity, side.vehicle, pack).toLowerCase()]
    : [];
  return [...damage, ...(wound === "none" ? [] : [HARM_NAMES[wound]])].join(", and ") || "no harm";
}

export function damaged(chase: Chase, role: Role, harm: Wound, pack: BondPack): Told {
  const side = chase[role];
  const damage = kindOf(side.vehicle, pack)?.takesDamage ? addedWound(side.damage, harm, pack) : side.damage;
  const told =
    damage === side.damage ? [] : [`${side.vehicle}: ${damageName(damage, side.vehicle, pack).toLowerCase()}.`];
  return { chase: withSide(chase, role, { damage }), told };
}

/** `by` is the driver who forced it. */
export function mishap(chase: Chase, role: Role, severity: Wound, take: Take, by?: Person): Told {
  const { pack, characters } = take.campaign;
  const dealt = woundAboard(severity, chase[role], pack);
  const wounds = chase[role].crew.flatMap(({ character, name }) => {
    const person = entryOf(characters, character);
    const wound = person && person.play.wound !== "killed" ? take.wound(person, dealt, by) : "none";
    return wound === "none" ? [] : `${name} takes ${HARM_NAMES[wound]}.`;
  });
  const crash = damaged(chase, role, severity, pack);
  const harm = [...crash.told, ...wounds];
  const line = `${sideName(chase[role])} has a mishap${harm.length > 0 ? "" : ", and is none the worse"}.`;
  return { chase: crash.chase, told: [line, ...harm] };
}

/** Someone loses turns, unless they were to lose more already. */
export function reeling(chase: Chase, role: Role, person: Person, turns: number): Chase {
  return withRider(chase, role, person.id, ({ stunned }) => ({ stunned: Math.max(stunned, turns) }));
}

export function stun(chase: Chase, role: Role, person: Person, cause: Cause, take: Take): Told {
  const { pack } = take.campaign;
  const { stunned } = suffer(victimOf(take.now(person), pack), "stun", cause, pack, take.context.dice.ask);
  const told = [`${nameOf(person)} ${stunned > 0 ? "is stunned" : "shakes off a stun"}.`];
  return { chase: reeling(chase, role, person, stunned), told };
}
