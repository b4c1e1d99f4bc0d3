import { type Catalogue, entryOf, findName } from "../../../rules/names.ts";
import { ok, type Result } from "../../../rules/problem.ts";
import { perPack } from "../catalogues.ts";
import { gearOf } from "../gear.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";

export type Gun = BondPack["weapons"]["list"][string];

export interface Weapon {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Left out for a weapon of hand-to-hand combat. */
  readonly gun?: Gun;
  /** Steps added to the Damage Class of a blow. */
  readonly damage: number;
  readonly blunt: boolean;
}

export const UNARMED: Weapon = { name: "Unarmed", aliases: ["fists"], damage: 0, blunt: true };

/** Every weapon that the rules know, Q Branch's among them. */
export const armoury = perPack((pack): Readonly<Record<string, Weapon>> => {
  const guns = Object.entries(pack.weapons.list).map(([name, gun]) => ({ name, gun, aliases: gun.aliases }));
  const blades = Object.entries(pack.handWeapons.list).map(([name, figures]) => ({ name, ...figures }));
  const gadgets = Object.entries(pack.gadgets.list).flatMap(([name, { weapon: gun, blow: damage = 0, aliases }]) =>
    gun || damage ? [{ name, gun, damage, aliases }] : [],
  );
  const made = [...guns, ...blades, ...gadgets].map((weapon) => ({ damage: 0, blunt: false, ...weapon }));
  return Object.fromEntries([UNARMED, ...made].map((weapon) => [weapon.name, weapon])) satisfies Catalogue;
});

export function findWeapon(typed: string, pack: BondPack): Result<Weapon> {
  const name = findName(typed, armoury(pack), "weapon", ["weapon"]);
  return name.ok ? ok(armoury(pack)[name.value] ?? UNARMED) : name;
}

/** What a character has to fight with, bare hands last. */
export function weaponsOf(agent: Agent, pack: BondPack): Weapon[] {
  const carried = gearOf(agent, pack).flatMap(({ name }) => entryOf(armoury(pack), name) ?? []);
  return [...new Set(carried), UNARMED];
}

/** The best that they wear against a gun. */
export function armourOf(agent: Agent, pack: BondPack): { readonly label: string; readonly steps: number } | undefined {
  const pieces = gearOf(agent, pack).map(({ name, worn = true, gadget }) => {
    const steps = gadget?.armour ?? entryOf(pack.bodyArmour.list, name)?.steps ?? 0;
    return { label: name, steps: worn ? steps : 0 };
  });
  return pieces.filter(({ steps }) => steps > 0).sort((a, b) => b.steps - a.steps)[0];
}
