import type { Random } from "../../../dice/random.ts";
import { drawOne, drawSome } from "../../../rules/draw.ts";
import { matchName, type Names } from "../../../rules/names.ts";
import { defined } from "../../../rules/reading.ts";
import { properSkills, skillRule } from "../catalogues.ts";
import type { BondChoices, Profession } from "../choices.ts";
import { countFields } from "../fields.ts";
import type { BondPack } from "../pack.ts";
import { pointsOf } from "../points.ts";
import type { Brief } from "./concepts.ts";

/** Those of some names that a pack has, as it spells them. */
export function known(names: readonly string[], catalogue: Names): string[] {
  return names
    .map((name) => (Object.hasOwn(catalogue, name) ? name : matchName(name, catalogue)))
    .filter((name) => name !== undefined);
}

/** With `thrift`, the best paid are added to whatever was chosen. */
export function weaknessesFor(
  draft: BondChoices,
  brief: Brief,
  thrift: boolean,
  pack: BondPack,
  random: Random,
): readonly string[] {
  const { list } = pack.weaknesses;
  const { most } = pack.weaknessChecks;
  if (!thrift) return draft.weaknesses ?? drawSome(known(brief.weaknesses, list), Math.min(most, random(2)), random);
  const chosen = draft.weaknesses ?? [];
  const dearest = Object.entries(list).sort(([, a], [, b]) => b.points - a.points);
  const others = dearest.map(([name]) => name).filter((name) => !chosen.includes(name));
  return [...chosen, ...others.slice(0, Math.max(0, most - chosen.length))];
}

/** With `thrift`, the one whose years pay for most of the draft's skills. */
export function professionFor(
  draft: BondChoices,
  brief: Brief,
  thrift: boolean,
  pack: BondPack,
  random: Random,
): Profession | undefined {
  const { list } = pack.professions;
  const { most } = pack.years;
  const chosen = draft.profession ?? {};
  const all = chosen.name === undefined ? Object.keys(list) : [chosen.name];
  if (all.length === 0 || (most === 0 && !draft.profession)) return draft.profession;
  const fitting = all.filter((name) => {
    if (!chosen.fields) return true;
    const { foreign, needed } = countFields({ ...chosen, name }, pack);
    return foreign.length === 0 && needed <= (chosen.years ?? most);
  });
  const open = fitting.length > 0 ? fitting : all;
  const liked = known([brief.profession], list).filter((name) => open.includes(name));
  const budgetAs = (name: string): number =>
    pointsOf({ ...draft, profession: { name, years: chosen.years ?? most } }, pack).budget.value;
  const name = thrift
    ? [...liked, ...open].reduce((best, other) => (budgetAs(other) > budgetAs(best) ? other : best))
    : drawOne(liked.length > 0 ? liked : open, random);
  const needed = chosen.fields ? countFields({ ...chosen, name }, pack).needed : 0;
  const years = chosen.years ?? Math.min(most, Math.max(needed, thrift ? most : random(3)));
  const own = list[name]?.fields ?? [];
  const implied = [...own, ...pack.professions.generalFields].find((field) => years > 0 && field === brief.field);
  const fields = fieldsFor(own, years, chosen.fields ?? (implied ? [implied] : []), pack, random);
  return defined({ name, years, fields: fields.length > 0 ? fields : undefined });
}

function fieldsFor(
  own: readonly string[],
  years: number,
  chosen: readonly string[],
  pack: BondPack,
  random: Random,
): string[] {
  const fields = [...chosen];
  const add = (from: readonly string[], wanted: number): void => {
    const untaken = from.filter((field) => !fields.includes(field));
    fields.push(...drawSome(untaken, wanted, random));
  };
  const pastimes = pack.professions.generalFields.filter((field) => !own.includes(field));
  const { generalFields } = pack.years;
  const hobbies = fields.filter((field) => pastimes.includes(field)).length;
  const free = years - (fields.length - hobbies) - Math.ceil(hobbies / generalFields);
  // A year in three goes on pastimes, and so does any that the profession has no Field for.
  add(own, free - Math.trunc(free / 3));
  add(pastimes, (years - (fields.length - hobbies)) * generalFields - hobbies);
  return fields;
}

/** The pick of a fixed skill, where a pack has one: something that the concept wants, and that was not bought. */
export function abilityFor(draft: BondChoices, brief: Brief, pack: BondPack, random: Random): string | undefined {
  if (draft.ability !== undefined || draft.npc) return draft.ability;
  const open = properSkills(pack.abilities.pickOne, pack).filter((name) => {
    const rule = skillRule(name, pack);
    return rule && !rule.subjects && draft.skills?.[name] === undefined;
  });
  return brief.skills.find((name) => open.includes(name)) ?? drawSome(open, 1, random)[0];
}
