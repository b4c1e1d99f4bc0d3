import { gearItem } from "../../rules/common-keys.ts";
import { entryOf } from "../../rules/names.ts";
import { defined } from "../../rules/reading.ts";
import { count, listed, signed } from "../../rules/words.ts";
import type { BondPack } from "./pack.ts";
import type { Agent } from "./play.ts";

export type Gadget = BondPack["gadgets"]["list"][string];
export type Modification = BondPack["modifications"]["list"][string];

/** Something that a character has today. */
export interface Possession {
  readonly name: string;
  readonly count: number;
  readonly kg?: number;
  readonly worn?: boolean;
  /** From Q Branch, until the next mission ends. */
  readonly onLoan?: boolean;
  readonly modifications?: readonly string[];
  readonly gadget?: Gadget;
  /** Left out when there is no limit. */
  readonly usesLeft?: number;
}

/** The gear of creation, as play has changed it, and then the loans. */
export function gearOf({ choices, play }: Agent, pack: BondPack): Possession[] {
  const owned = new Map<string, Possession>();
  const gained = Object.entries(play.gear).map(([name, count]) => ({ name, count }));
  for (const { count: more = 1, ...item } of [...(choices.gear ?? []).map(gearItem), ...gained]) {
    const had = owned.get(item.name);
    owned.set(item.name, { ...had, ...item, count: (had?.count ?? 0) + more });
  }
  const lent = play.loans.map(({ item, modifications }) => ({ name: item, count: 1, onLoan: true, modifications }));
  return [...owned.values(), ...lent]
    .filter((item) => item.count > 0)
    .map((item) => {
      const gadget = entryOf(pack.gadgets.list, item.name);
      const usesLeft = gadget?.uses && Math.max(0, gadget.uses * item.count - (entryOf(play.used, item.name) ?? 0));
      return defined({ ...item, gadget, usesLeft });
    });
}

function phrases(parts: readonly (string | false | undefined | 0)[]): string {
  return parts.filter(Boolean).join("; ");
}

/** What a gadget does, in the terms of the rules. */
export function gadgetEffect({ helps, weapon, blow, armour, uses }: Gadget, { words }: BondPack): string {
  return phrases([
    helps && `${signed(helps.ease)} to ${listed(helps.rolls, "or")}${helps.when ? ` (${helps.when})` : ""}`,
    weapon &&
      `${words.damageClass} ${weapon.damageClass}, ${signed(weapon.ease)} to hit, ${count(weapon.rounds, "round")}`,
    blow && `${words.damageClass} ${signed(blow)} hand to hand`,
    armour && `Shots lose ${count(armour, "step")} of ${words.damageClass}`,
    uses && count(uses, "use"),
  ]);
}

export function modificationEffect(fitting: Modification, { words }: BondPack): string {
  const { ease, redline, force, speed, safety, hinder, armour, weapon, night, uses } = fitting;
  return phrases([
    ease && `${signed(ease)} to manoeuvres`,
    redline && `Redline ${signed(redline)}`,
    force && `Force ${signed(force)}`,
    safety && `${signed(safety)} to safety rolls`,
    hinder && `${signed(hinder)} to the other side's next manoeuvre`,
    armour && `Shots lose ${count(armour, "step")} of ${words.damageClass}`,
    weapon && `A weapon of ${words.damageClass} ${weapon}`,
    night && "No penalty at night",
    speed && `${signed(speed)} mph`,
    uses && `${count(uses, "use")} in a chase`,
  ]);
}

/** What there is to say of something carried: its effect, its figures as a gun, or its modifications. */
export function possessionText({ name, gadget, usesLeft, modifications = [] }: Possession, pack: BondPack): string {
  const weapon = entryOf(pack.weapons.list, name);
  const [blow, armour] = [entryOf(pack.handWeapons.list, name)?.damage, entryOf(pack.bodyArmour.list, name)?.steps];
  return phrases([
    gadget && gadgetEffect({ ...gadget, uses: undefined }, pack),
    gadgetEffect({ text: name, weapon, blow, armour }, pack),
    usesLeft !== undefined && (usesLeft === 0 ? "used up" : `${count(usesLeft, "use")} left`),
    modifications.length > 0 && `With ${listed(modifications)}`,
  ]);
}
