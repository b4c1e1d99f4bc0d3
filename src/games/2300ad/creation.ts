import type { Verdict } from "../../rules/character.ts";
import type { Path, Problem } from "../../rules/problem.ts";
import { count, listed } from "../../rules/words.ts";
import { type Budgets, backgroundCap, limitsOf } from "./budgets.ts";
import { careerOf, careerTitle, levelPrice } from "./career.ts";
import { CHARACTERISTICS, titleOf } from "./characteristics.ts";
import type { AdChoices } from "./choices.ts";
import type { Speech } from "./languages.ts";
import { moneyText } from "./options.ts";
import type { AdPack } from "./pack.ts";

/** What the choices come to. */
export interface Draft {
  readonly choices: AdChoices;
  readonly budgets: Budgets;
  readonly speech: Speech;
  readonly money: number;
  readonly currency: string;
}

/** Everything wrong or unspent, each with its remedy. */
export function judge(draft: Draft, pack: AdPack): Omit<Verdict, "legal"> {
  const { choices } = draft;
  const problems = choices.npc
    ? [...limits(choices, pack), ...placement(choices, pack)]
    : [
        ...limits(choices, pack),
        ...points(draft),
        ...placement(choices, pack),
        ...background(draft, pack),
        ...training(draft, pack),
        ...extras(draft, pack),
      ];
  return {
    problems,
    reminders: choices.name === "" ? [problem("no-name", ["name"], "This hero has no name yet.")] : [],
  };
}

function problem(code: string, path: Path, message: string): Problem {
  return { code, path, message };
}

function* limits({ characteristics, method, npc }: AdChoices, pack: AdPack): Iterable<Problem> {
  const { least, most } = limitsOf(method, pack);
  const source = method === "rolled" ? `${pack.rolling.dice}D${pack.rolling.sides} gives` : "it must be from";
  for (const name of CHARACTERISTICS) {
    const score = characteristics[name];
    if (score === undefined || (score <= most && (npc || score >= least))) continue;
    const remedy = score > most ? `Lower it to ${most}` : `Raise it to ${least}`;
    const message = `${titleOf(name)} is ${score}, and ${source} ${least} to ${most}. ${remedy}.`;
    yield problem("characteristic-range", ["characteristics", name], message);
  }
  const missing = CHARACTERISTICS.filter((name) => characteristics[name] === undefined).map(titleOf);
  if (missing.length === 0 || npc) return;
  const which = missing.length === CHARACTERISTICS.length ? "the seven characteristics" : listed(missing);
  yield problem("characteristic-missing", ["characteristics"], `${method === "rolled" ? "Roll" : "Set"} ${which}.`);
}

function* points({ choices, budgets: { points } }: Draft): Iterable<Problem> {
  if (!points || points.left === 0) return;
  const total = `The characteristics total ${points.spent.value} of ${points.total.value} points.`;
  const isWhole = CHARACTERISTICS.every((name) => choices.characteristics[name] !== undefined);
  const orRolled = isWhole && choices.method === undefined ? ' If they were rolled, set the method to "rolled".' : "";
  yield points.left > 0
    ? problem("points-unspent", ["characteristics"], `${total} Add ${points.left} more.${orRolled}`)
    : problem("points-overspent", ["characteristics"], `${total} Take off ${-points.left}.${orRolled}`);
}

function* placement(choices: AdChoices, pack: AdPack): Iterable<Problem> {
  for (const [skill, levels] of Object.entries(choices.background)) {
    const cap = backgroundCap(skill, pack);
    if (!pack.background.skills.includes(skill)) {
      const message = `${skill} is not a background skill. Buy it with career points, and place its ${count(levels, "level")} elsewhere.`;
      yield problem("not-background", ["background", skill], message);
    } else if (levels > cap) {
      const message = `${skill} has ${count(levels, "background level")}, and may have ${cap}. Move ${levels - cap} to another skill.`;
      yield problem("background-cap", ["background", skill], message);
    }
  }
}

function* background({ choices, budgets }: Draft, pack: AdPack): Iterable<Problem> {
  const { left, total, spent } = budgets.background;
  if (left < 0) {
    const placed = `${count(spent.value, "background level is", "background levels are")} placed, and Education gives ${total.value}.`;
    const remedy = `Take back ${-left}, or raise Education to ${spent.value * pack.background.educationPerLevel}.`;
    yield problem("background-overspent", ["background"], `${placed} ${remedy}`);
  }
  const hasRoom = (skill: string): boolean => (choices.background[skill] ?? 0) < backgroundCap(skill, pack);
  if (left > 0 && pack.background.skills.some(hasRoom)) {
    yield problem("background-unspent", ["background"], `Place ${count(left, "more background level")}.`);
  }
}

function* training({ choices, budgets }: Draft, pack: AdPack): Iterable<Problem> {
  const career = careerOf(choices.career, pack);
  if (choices.career === undefined || !career) {
    const titles = Object.keys(pack.careers.list).map((name) => careerTitle(name, pack));
    return yield problem("no-career", ["career"], `Pick a career: ${listed(titles, "or")}.`);
  }
  const { left, total, spent } = budgets.training;
  if (left < 0) {
    const costs = listed(spent.steps.map(({ label }) => label));
    const cost = `Training costs ${spent.value} of ${total.value} career points for ${careerTitle(choices.career, pack)} (${costs}).`;
    yield problem("training-overspent", ["training"], `${cost} Give up levels worth ${-left}.`);
  }
  // House prices may leave a point that buys nothing.
  if (left > 0 && Object.keys(pack.skills.list).some((skill) => levelPrice(skill, career, pack) <= left)) {
    yield problem("training-unspent", ["training"], `Spend ${count(left, "more career point")}.`);
  }
}

function* extras({ speech, money, currency }: Draft, pack: AdPack): Iterable<Problem> {
  if (speech.open < 0) {
    const over = `That is ${count(-speech.open, "extra language")} more than ${pack.languages.skill} allows.`;
    yield problem("too-many-languages", ["languages", "extra"], `${over} Drop ${-speech.open}, or raise the skill.`);
  }
  if (money < 0) {
    const message = `The gear costs ${moneyText(-money, currency)} more than there is to spend. Put something back.`;
    yield problem("money-overspent", ["gear"], message);
  }
}
