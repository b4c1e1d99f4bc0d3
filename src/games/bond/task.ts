import { nameOf } from "../../rules/character.ts";
import { type Explained, explain, within } from "../../rules/explained.ts";
import { entryOf, findName, matchName } from "../../rules/names.ts";
import { ok, type Result, refuse, unreadable } from "../../rules/problem.ts";
import type { Roll } from "../../rules/roll.ts";
import { listed } from "../../rules/words.ts";
import { properSkills, rollNames, skillRule, skillWithSubject, withoutSubject } from "./catalogues.ts";
import { easeFactor, easeText, easeToResist, type Modifier, successChance } from "./ease.ts";
import { gearOf } from "./gear.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondEvent } from "./play.ts";
import { qualityRoll } from "./quality.ts";
import { primaryChance, skillLevel, skillsOf } from "./scores.ts";
import { isCharacteristic, type Quality, type Wound } from "./terms.ts";

/** A roll that is ready to make. */
export interface Task {
  readonly name: string;
  /** These two are left out when the Success Chance was given outright. */
  readonly primaryChance?: Explained;
  readonly ease?: Explained;
  readonly successChance: Explained;
  readonly roll: Roll<Quality>;
  /** The Weakness that it is to master. */
  readonly weakness?: string;
  /** Those that were asked for. */
  readonly aids?: readonly Aid[];
}

export interface Conditions {
  /** Where the Ease Factor starts. */
  readonly ease?: number;
  readonly modifiers?: readonly Modifier[];
  /** The roll's label, if not the skill's name. */
  readonly label?: string;
  readonly hidden?: boolean;
  /** The wound does not count, as on a roll against pain. */
  readonly unhurt?: boolean;
}

export function woundModifiers(wound: Wound, pack: BondPack): Modifier[] {
  if (wound !== "light" && wound !== "medium" && wound !== "heavy") return [];
  return [{ label: `${wound[0]?.toUpperCase()}${wound.slice(1)} wound`, steps: pack.woundPenalty[wound] }];
}

export function untrainedModifiers(agent: Agent, name: string, pack: BondPack): Modifier[] {
  const isUntrained = !isCharacteristic(name) && skillLevel(agent, name, pack).value === 0;
  return isUntrained ? [{ label: "Without the skill", steps: pack.untrained.ease }] : [];
}

/** A task from a Primary Chance alone. */
export function taskAt(name: string, chance: Explained, conditions: Conditions, pack: BondPack): Task {
  const ease = easeFactor(conditions.ease ?? pack.ease.start, conditions.modifiers ?? [], pack);
  const value = successChance(chance.value, ease.value, pack);
  const steps = [
    { label: pack.words.primaryChance, figure: chance.value },
    { label: `× ${pack.words.easeFactor}`, figure: easeText(ease.value) },
  ];
  const roll = qualityRoll(conditions.label ?? name, value, pack, conditions.hidden);
  return { name, primaryChance: chance, ease, successChance: explain(value, pack.ease, steps), roll };
}

/** A character's roll of a skill or characteristic, by its proper name. Wounds and lack of the skill are counted. */
export function taskOf(agent: Agent, name: string, conditions: Conditions, pack: BondPack): Task {
  const modifiers = [
    ...untrainedModifiers(agent, name, pack),
    ...(conditions.unhurt ? [] : woundModifiers(agent.play.wound, pack)),
    ...(conditions.modifiers ?? []),
  ];
  return taskAt(name, primaryChance(agent, name, pack), { ...conditions, modifiers }, pack);
}

/** A modifier that the character can bring to a roll, if it fits the moment. */
export interface Aid extends Modifier {
  readonly when?: string;
  readonly usesLeft?: number;
}

export function aidsFor(agent: Agent, name: string, pack: BondPack): Aid[] {
  const aids = gearOf(agent, pack).flatMap(({ name: label, gadget, usesLeft }): Aid[] => {
    const { rolls = [], ease = 0, when } = gadget?.helps ?? {};
    return properSkills(rolls, pack).includes(withoutSubject(name)) ? [{ label, steps: ease, when, usesLeft }] : [];
  });
  const looks = name === "Seduction" && entryOf(pack.appearances.list, agent.choices.appearance ?? "");
  const spent = { label: "Exhausted", steps: pack.limits.ease, when: "past a limit of load, stamina or running" };
  return [...aids, ...(looks ? [{ label: "Appearance", steps: looks.seduction }] : []), spent];
}

/** The aids that always apply and never run out, which a player would not think of leaving off. */
export function usualAids(agent: Agent, name: string, pack: BondPack): string[] {
  return aidsFor(agent, name, pack).flatMap(({ label, when, usesLeft }) =>
    when || usesLeft !== undefined ? [] : label,
  );
}

/** A roll as someone asks for it. */
export interface TaskRequest {
  /** A skill or characteristic, as typed. With no character, give one of the next two in its place. */
  readonly skill?: string;
  readonly chance?: number;
  readonly successChance?: number;
  readonly ease?: number;
  readonly modifier?: number;
  /** The Quality of the action that this roll resists, which sets the Ease Factor. */
  readonly resisting?: Quality;
  /** One of the character's Weaknesses, to master. It stands in for `skill`. */
  readonly weakness?: string;
  /** Aids, by name. */
  readonly using?: readonly string[];
  readonly secret?: boolean;
}

/** The proper name of something that this character could roll. */
export function findRoll(agent: Agent, typed: string, pack: BondPack): Result<string> {
  const own = skillWithSubject(typed, pack);
  const known = own && (matchName(own, skillsOf(agent, pack)) ?? own);
  return known ? ok(known) : findName(typed, rollNames(pack), "skill or characteristic", ["skill"]);
}

export function planTask(agent: Agent | undefined, request: TaskRequest, pack: BondPack): Result<Task> {
  if (request.weakness !== undefined) return weaknessCheck(agent, request.weakness, request, pack);
  const { ease, resisting, modifier = 0, secret: hidden } = request;
  if (ease !== undefined && !pack.ease.ladder.includes(ease)) {
    const ladder = listed(pack.ease.ladder.map(String), "or");
    return unreadable("bad-ease", `The ${pack.words.easeFactor} must be ${ladder}, not ${ease}.`, ["ease"]);
  }
  if (ease !== undefined && resisting !== undefined) {
    return unreadable("bad-ease", `The action resisted sets the ${pack.words.easeFactor}, so give only one of them.`, [
      "ease",
    ]);
  }
  const start = resisting === undefined ? ease : easeToResist(resisting, pack);
  const conditions = { ease: start, hidden, modifiers: [{ label: "Modifier", steps: modifier }] };
  const given = [request.skill, request.chance, request.successChance].filter((way) => way !== undefined);
  if (given.length !== 1 || (agent === undefined) !== (request.skill === undefined)) {
    const { primaryChance: primary, successChance: success } = pack.words;
    return unreadable("no-task", `Give one of these: a character and a skill, a ${primary}, or a ${success}.`);
  }
  return agent ? ownTask(agent, request, conditions, pack) : bareTask(request, conditions, pack);
}

function weaknessCheck(agent: Agent | undefined, typed: string, request: TaskRequest, pack: BondPack): Result<Task> {
  const own = agent?.choices.weaknesses ?? [];
  const weakness = matchName(matchName(typed, pack.weaknesses.list) ?? typed, own);
  if (!agent || weakness === undefined) {
    const has = own.length > 0 ? `only ${listed(own)}` : "no Weakness";
    const message = agent ? `${nameOf(agent)} has ${has}.` : "Only a character has a Weakness.";
    return unreadable("unknown-name", message, ["weakness"]);
  }
  const skill = request.skill ?? pack.weaknessChecks.resistedBy;
  const check = planTask(agent, { ...request, weakness: undefined, skill }, pack);
  return check.ok ? ok({ ...check.value, weakness }) : check;
}

function bareTask(request: TaskRequest, conditions: Conditions, pack: BondPack): Result<Task> {
  const stated = (figure: number): Explained => explain(figure, pack.primaryChance, [{ label: "As given", figure }]);
  if (request.successChance === undefined) {
    return ok(taskAt("Task", within(stated(request.chance ?? 0), 0, pack.primaryChance.most), conditions, pack));
  }
  if (conditions.ease !== undefined || request.modifier) {
    const message = `A ${pack.words.successChance} already counts the ease and modifiers. Give a ${pack.words.primaryChance} instead.`;
    return unreadable("bad-ease", message);
  }
  const roll = qualityRoll("Task", request.successChance, pack, conditions.hidden);
  return ok({ name: "Task", successChance: stated(request.successChance), roll });
}

function ownTask(agent: Agent, request: TaskRequest, conditions: Conditions, pack: BondPack): Result<Task> {
  const name = findRoll(agent, request.skill ?? "", pack);
  if (!name.ok) return name;
  const { wound } = agent.play;
  if (wound === "incapacitated" || wound === "killed") {
    return refuse("out-of-action", `${nameOf(agent)} is ${wound === "killed" ? "dead" : wound}, and cannot act.`);
  }
  if (!isCharacteristic(name.value) && !skillRule(name.value, pack) && !skillsOf(agent, pack).includes(name.value)) {
    return refuse("no-formula", `${nameOf(agent)} lacks ${name.value}, which has no formula. Add it to the skills.`, [
      "skill",
    ]);
  }
  const aids = chosenAids(agent, name.value, request.using ?? [], pack);
  if (!aids.ok) return aids;
  const modifiers = [...aids.value, ...(conditions.modifiers ?? [])];
  return ok(Object.assign(taskOf(agent, name.value, { ...conditions, modifiers }, pack), { aids: aids.value }));
}

export function chosenAids(agent: Agent, name: string, using: readonly string[], pack: BondPack): Result<Aid[]> {
  const offered = using.length > 0 ? aidsFor(agent, name, pack) : [];
  const chosen = new Set<Aid>();
  for (const typed of using) {
    const found = findName(
      typed,
      offered.map(({ label }) => label),
      `aid to ${name} called`,
      ["using"],
    );
    if (!found.ok) return found;
    const aid = offered.find(({ label, usesLeft }) => label === found.value && usesLeft !== 0);
    if (!aid) return refuse("used-up", `The ${found.value} is used up.`, ["using"]);
    chosen.add(aid);
  }
  return ok([...chosen]);
}

/** The events that count a use of each aid that has a limit. */
export function usesOf(aids: readonly Aid[]): BondEvent[] {
  return aids.filter(({ usesLeft }) => usesLeft !== undefined).map(({ label }) => ({ type: "use", item: label }));
}
