import { distance } from "fastest-levenshtein";
import { type Catalogue, entryOf, matchName, nameKey } from "../../rules/names.ts";
import type { BondPack } from "./pack.ts";
import { CHARACTERISTIC_NAMES } from "./terms.ts";

/** Works something out once for each pack. */
export function perPack<T>(make: (pack: BondPack) => T): (pack: BondPack) => T {
  const made = new WeakMap<BondPack, T>();
  return (pack) => {
    let value = made.get(pack);
    if (value === undefined) {
      value = make(pack);
      made.set(pack, value);
    }
    return value;
  };
}

const named = (names: readonly string[]): Catalogue => Object.fromEntries(names.map((name) => [name, true]));

export const skillNames = perPack((pack): Catalogue => ({ ...named(pack.abilities.forAll), ...pack.skills.list }));

/** All that can be rolled. */
export const rollNames = perPack((pack): Catalogue => ({ ...skillNames(pack), ...CHARACTERISTIC_NAMES }));

export const fieldNames = perPack(({ professions }) =>
  named([...professions.generalFields, ...Object.values(professions.list).flatMap(({ fields }) => fields)]),
);

/** The vehicles that Q Branch lends: every machine in the garage. */
export const motorPool = perPack(({ garage }) =>
  Object.fromEntries(Object.entries(garage.vehicles).filter(([, { kind }]) => entryOf(garage.kinds, kind)?.machine)),
);

export const gearNames = perPack(
  (pack): Catalogue => ({
    ...motorPool(pack),
    ...pack.equipment.list,
    ...pack.weapons.list,
    ...pack.handWeapons.list,
    ...pack.bodyArmour.list,
    ...pack.gadgets.list,
  }),
);

export type SkillRule = BondPack["skills"]["list"][string];

/** "Language", of "Language (Russian)". */
export function withoutSubject(skill: string): string {
  const bracket = skill.indexOf(" (");
  return bracket < 0 ? skill : skill.slice(0, bracket);
}

export function skillRule(skill: string, { skills }: BondPack): SkillRule | undefined {
  return entryOf(skills.list, skill) ?? entryOf(skills.list, withoutSubject(skill));
}

/** A list of skills from the pack in their proper spelling, since a house overlay may use short names. */
export function properSkills(names: readonly string[], pack: BondPack): string[] {
  return names.map((name) =>
    Object.hasOwn(pack.skills.list, name) ? name : (matchName(name, rollNames(pack)) ?? name),
  );
}

const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** The proper spelling of a skill with a subject, such as "language(russian)". */
export function skillWithSubject(typed: string, pack: BondPack): string | undefined {
  const [, skill = "", subject = ""] = /^([^(:]{1,60})[(:]([^()]{1,60})\)?$/.exec(typed.trim()) ?? [];
  const name = matchName(skill, pack.skills.list);
  const takesOne = name !== undefined && skillRule(name, pack)?.subjects && subject.trim() !== "";
  return takesOne ? `${name} (${capitalised(subject.trim())})` : undefined;
}

export function weaknessRule(
  name: string,
  { weaknesses }: BondPack,
): BondPack["weaknesses"]["list"][string] | undefined {
  const isBegunBy = ({ begins }: { begins?: string }): boolean => begins !== undefined && name.startsWith(`${begins} `);
  return entryOf(weaknesses.list, name) ?? Object.values(weaknesses.list).find(isBegunBy);
}

/** The proper spelling of a Weakness that the player names. One letter off a listed one is taken for a slip. */
export function ownWeakness(typed: string, { weaknesses: { list } }: BondPack): string | undefined {
  const text = typed.trim().replace(/[\s_]+/g, " ");
  if (text.length > 80 || matchName(text, list)) return undefined;
  const start = text.replaceAll("-", " ").toLowerCase();
  const begins = Object.values(list).find(
    (entry) => entry.begins && start.startsWith(`${entry.begins.toLowerCase()} `),
  )?.begins;
  const rest = text.slice((begins?.length ?? 0) + 1);
  if (!begins || !nameKey(rest)) return undefined;
  const isSlip = Object.keys(list).some((known) => distance(nameKey(known), nameKey(text)) <= 1);
  return isSlip ? undefined : `${begins} ${capitalised(rest)}`;
}
