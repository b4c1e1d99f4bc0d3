import type { Verdict } from "../../rules/character.ts";
import { gearItem } from "../../rules/common-keys.ts";
import { entryOf } from "../../rules/names.ts";
import type { Path, Problem } from "../../rules/problem.ts";
import { count, listed } from "../../rules/words.ts";
import { properSkills, skillRule, weaknessRule, withoutSubject } from "./catalogues.ts";
import type { BondChoices } from "./choices.ts";
import { countFields } from "./fields.ts";
import { MEASURES, rowOf, rowSpan, SCALES } from "./looks.ts";
import { type BondPack, PACKS } from "./pack.ts";
import { UNPLAYED } from "./play.ts";
import { pointsOf, professionSkills } from "./points.ts";
import { abilitiesOf, levelCap } from "./scores.ts";
import { CHARACTERISTICS } from "./terms.ts";

const problem = (code: string, path: Path, message: string): Problem => ({ code, path, message });

/** Everything that is wrong or unspent in a draft, each with its remedy. */
export function judgeCreation(choices: BondChoices, pack: BondPack): Omit<Verdict, "legal"> {
  const judges = [droppedNames, characteristicProblems, skillProblems, backgroundProblems];
  if (choices.npc) return { problems: judges.flatMap((judge) => [...judge(choices, pack)]), reminders: [] };
  return {
    problems: [budgetProblems, ...judges, lookProblems].flatMap((judge) => [...judge(choices, pack)]),
    reminders: [...reminders(choices, pack)],
  };
}

function* budgetProblems(choices: BondChoices, pack: BondPack): Generator<Problem> {
  const { budget, spent, left } = pointsOf(choices, pack);
  if (left < 0) {
    const mayWeaken = (choices.weaknesses?.length ?? 0) < pack.weaknessChecks.most;
    const remedy = `Give back ${-left}${mayWeaken ? ", or take a Weakness" : ""}.`;
    yield problem(
      "over-budget",
      [],
      `This costs ${spent.value} ${pack.words.points}, and the budget is ${budget.value}. ${remedy}`,
    );
  }
  if (choices.survivalPoints !== undefined) {
    const message = `Only a non-player character holds ${pack.words.survivalPoint}s. Remove them, or add "npc: true".`;
    yield problem("npc-only", ["survivalPoints"], message);
  }
}

/** A campaign's rules can change under a draft. */
function* droppedNames({ rank, appearance, profession, ...choices }: BondChoices, pack: BondPack): Generator<Problem> {
  const gone = (path: Path, name: string): Problem =>
    problem("not-in-rules", path, `These rules have no "${name}". Remove it, or choose another.`);
  if (rank !== undefined && !entryOf(pack.ranks.list, rank)) yield gone(["rank"], rank);
  if (appearance !== undefined && !entryOf(pack.appearances.list, appearance)) yield gone(["appearance"], appearance);
  if (profession?.name && !entryOf(pack.professions.list, profession.name)) yield gone(["profession"], profession.name);
  for (const [index, name] of (choices.weaknesses ?? []).entries()) {
    if (!weaknessRule(name, pack)) yield gone(["weaknesses", index], name);
  }
  for (const name of Object.keys(choices.skills ?? {})) {
    if (!skillRule(name, pack) && !pack.abilities.forAll.includes(name)) yield gone(["skills", name], name);
  }
}

function* characteristicProblems(choices: BondChoices, pack: BondPack): Generator<Problem> {
  const { most } = pack.characteristics;
  const least = choices.npc ? pack.characteristics.leastForNpc : pack.characteristics.least;
  for (const name of CHARACTERISTICS) {
    const score = choices.characteristics?.[name];
    const path = ["characteristics", name];
    if (score === undefined) yield problem("missing", path, `Choose ${name}, from ${least} to ${most}.`);
    else if (score > most) yield problem("too-high", path, `${name} ${score} is above the limit. Lower it to ${most}.`);
    else if (score < least) {
      const older = PACKS["bond-1983"]();
      const isAllowedThere = pack.base === "bond" && score >= older.characteristics.least;
      const other = isAllowedThere ? `, or use the rules "${older.id}", which allow ${score}` : "";
      yield problem("too-low", path, `${name} ${score} is below the limit. Raise it to ${least}${other}.`);
    }
  }
}

function* lookProblems(choices: BondChoices, pack: BondPack): Generator<Problem> {
  const { sex } = choices;
  if (!sex)
    yield problem("missing", ["sex"], "Choose female or male. It only picks the columns for height and weight.");
  for (const key of [...MEASURES, "appearance"] as const) {
    if (choices[key] === undefined)
      yield problem("missing", [key], `Choose ${key === "appearance" ? "an" : "a"} ${key}.`);
  }
  const [height, weight] = MEASURES.map((measure) => rowOf(choices, measure, pack));
  const { rowsApart } = pack.proportion;
  if (!sex || height === undefined || weight === undefined || Math.abs(height - weight) <= rowsApart) return;
  const [, heaviest] = rowSpan(height + rowsApart, "weight", sex, pack);
  const [lightest] = rowSpan(height - rowsApart, "weight", sex, pack);
  const limit =
    weight > height ? `at most ${SCALES.weight.text(heaviest)}` : `at least ${SCALES.weight.text(lightest)}`;
  const fault = `${choices.height} and ${choices.weight} are ${Math.abs(height - weight)} rows apart, and the limit is ${rowsApart}.`;
  yield problem("out-of-proportion", ["weight"], `${fault} Weigh ${limit}, or change the height.`);
}

function* skillProblems(choices: BondChoices, pack: BondPack): Generator<Problem> {
  const fixed = abilitiesOf(choices, pack);
  const { chance, pickOne } = pack.abilities;
  for (const [name, level] of Object.entries(choices.skills ?? {})) {
    const path = ["skills", name];
    if (fixed.includes(name)) {
      if (level === chance || choices.npc) continue;
      yield problem("fixed-skill", path, `${name} is free and fixed at ${chance}. Remove it from the skills.`);
      continue;
    }
    if (skillRule(name, pack)?.subjects && name === withoutSubject(name)) {
      yield problem(
        "no-subject",
        path,
        `${name} is a separate skill for each subject. Write it as "${name} (Russian)".`,
      );
    }
    const cap = levelCap({ choices, play: UNPLAYED }, name, pack);
    if (!cap || level <= cap.value) continue;
    const score = `${cap.steps[0]?.label}`;
    const needed = level - pack.levelCap.overCharacteristic;
    const raise = needed <= pack.characteristics.most ? `, or raise ${score} to ${needed}` : "";
    const fault = `${name} ${level} is above its cap of ${cap.value}, which ${score} sets.`;
    yield problem("over-cap", path, `${fault} Lower it to ${cap.value}${raise}.`);
  }
  if (choices.ability !== undefined && !properSkills(pickOne, pack).includes(withoutSubject(choices.ability))) {
    const remedy =
      pickOne.length > 0 ? `Pick ${listed(pickOne, "or")}.` : "These rules have no such pick, so remove it.";
    yield problem("bad-ability", ["ability"], `${choices.ability} cannot be the fixed skill. ${remedy}`);
  }
}

function* backgroundProblems({ weaknesses = [], profession }: BondChoices, pack: BondPack): Generator<Problem> {
  const { most } = pack.weaknessChecks;
  if (weaknesses.length > most) {
    const fault = `${count(weaknesses.length, "Weakness is", "Weaknesses are")} taken, and the limit is ${most}.`;
    yield problem("too-many-weaknesses", ["weaknesses"], `${fault} Drop ${weaknesses.length - most}.`);
  }
  if (!profession) return;
  const { name, years = 0, fields = [] } = profession;
  if (name === undefined) {
    yield problem("missing", ["profession"], "Name the profession, or remove its years and Fields.");
    return;
  }
  if (years > pack.years.most) {
    const message = `${years} years is above the limit. Lower it to ${pack.years.most}.`;
    yield problem("too-many-years", ["profession", "years"], message);
  }
  const { foreign, needed } = countFields(profession, pack);
  for (const field of foreign) {
    const message = `${field} is neither a Field of ${name} nor a general one. Choose another.`;
    yield problem("foreign-field", ["profession", "fields", fields.indexOf(field)], message);
  }
  if (needed > years) {
    const remedy = needed <= pack.years.most ? `Drop a Field, or serve ${count(needed, "year")}.` : "Drop a Field.";
    const fault = `These Fields take ${count(needed, "year")}, and ${years} ${years === 1 ? "was" : "were"} served.`;
    yield problem("too-many-fields", ["profession", "fields"], `${fault} ${remedy}`);
  }
}

function* reminders(choices: BondChoices, pack: BondPack): Generator<Problem> {
  const { left, earmarked } = pointsOf(choices, pack);
  const { profession, ability, gear = [] } = choices;
  if (choices.name === "") yield problem("no-name", ["name"], "Choose a name.");
  if (left > 0) {
    const remedy =
      left < pack.skillCosts.level
        ? "That is too few for a skill level."
        : "Spend them, or they are lost when play begins.";
    yield problem("unspent", [], `${left} of the ${pack.words.points} ${left === 1 ? "is" : "are"} left. ${remedy}`);
  }
  if (earmarked > 0) {
    const message = `${earmarked} more points would pay for ${listed(professionSkills(choices, pack), "or")}, and nothing else.`;
    yield problem("unspent-years", ["profession", "years"], message);
  }
  if (profession?.name && countFields(profession, pack).isShort) {
    const message = `Choose more Fields of Experience: each year gives one of ${profession.name}'s, or ${pack.years.generalFields} general ones.`;
    yield problem("unchosen-fields", ["profession", "fields"], message);
  }
  if (ability === undefined && pack.abilities.pickOne.length > 0) {
    yield problem("no-ability", ["ability"], `Pick one more skill to have free, at ${pack.abilities.chance}.`);
  }
  for (const [index, entry] of gear.entries()) {
    const { name } = gearItem(entry);
    if (!entryOf(pack.gadgets.list, name)) continue;
    yield problem("gadget", ["gear", index], `Q Branch only lends its ${name}. Ask the GM before keeping one.`);
  }
}
