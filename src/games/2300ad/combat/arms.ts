import { type Explained, explain } from "../../../rules/explained.ts";
import { entryOf, findName, matchName } from "../../../rules/names.ts";
import { ok, type Result } from "../../../rules/problem.ts";
import type { Weapon as Figures } from "../goods.ts";
import { tenths } from "../pack/figures.ts";
import type { AdPack } from "../pack.ts";
import type { AdSheet } from "../sheet.ts";
import { type Fighter, figuresOf } from "./stance.ts";

export type Weapon = Omit<Figures, "kg" | "price"> & { readonly name: string };

const UNARMED = "Unarmed";

export function unarmed(pack: AdPack): Weapon {
  return { name: UNARMED, skill: pack.unarmed.skill, dpv: 0, addsToUnarmed: true, blunt: true };
}

export function findWeapon(typed: string, pack: AdPack): Result<Weapon> {
  const { list } = pack.weapons;
  const known = matchName(typed, list);
  const name = known
    ? ok(known)
    : findName(typed, { ...list, [UNARMED]: { aliases: ["fists"] } }, "weapon", ["weapon"]);
  if (!name.ok) return name;
  const figures = entryOf(list, name.value);
  return ok(figures ? { name: name.value, ...figures } : unarmed(pack));
}

/** What they have at hand, bare hands last. */
export function weaponsOf(sheet: AdSheet, pack: AdPack): Weapon[] {
  return [...sheet.weapons, unarmed(pack)];
}

/** The last one used, or else the first at hand, guns before the rest. */
export function weaponInHand(who: Fighter, pack: AdPack): Weapon {
  const atHand = weaponsOf(figuresOf(who, pack), pack).sort((a, b) => Number(!a.range) - Number(!b.range));
  const last = who.stance.weapon;
  const issued = last === undefined || who.open ? undefined : findWeapon(last, pack);
  return (issued?.ok ? issued.value : atHand.find(({ name }) => name === last)) ?? atHand[0] ?? unarmed(pack);
}

export function dpvOf(weapon: Weapon, sheet: AdSheet, pack: AdPack): Explained {
  if (weapon.name === UNARMED) return sheet.unarmedDpv;
  const bare = weapon.addsToUnarmed ? [{ label: UNARMED, figure: sheet.unarmedDpv.value }] : [];
  const steps = [...bare, { label: weapon.name, figure: weapon.dpv }];
  return explain(steps.reduce((all, { figure }) => all + tenths(figure), 0) / 10, pack.weapons, steps);
}

/** Nothing, for a weapon that needs no ammunition. */
export function roundsLeft({ stance }: Fighter, { name, rounds }: Weapon): number | undefined {
  return rounds && Math.max(0, rounds - (entryOf(stance.fired ?? {}, name) ?? 0));
}
