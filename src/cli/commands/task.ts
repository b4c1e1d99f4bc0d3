import type { Command } from "commander";
import type { Rules } from "../../files/pack-file.ts";
import { GAMES } from "../../games/games.ts";
import { nameOf, type Persona } from "../../rules/character.ts";
import type { Report } from "../../rules/kit.ts";
import { matchName } from "../../rules/names.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { withDice } from "../../rules/throws.ts";
import { listed } from "../../rules/words.ts";
import { answer, type Reply } from "../answer.ts";
import type { Flag } from "../flags.ts";
import { flagName, gameOptions, givenFlags, wishFor } from "../game-options.ts";
import { partsOf } from "../games.ts";
import { oddsBar, wrapped } from "../layout.ts";
import { type DiceOptions, diceOptions, randomFor } from "../options.ts";
import { openCharacter, rulesFor } from "../read-file.ts";
import { seated } from "../seated.ts";
import type { Fall, Plan } from "../tasks.ts";
import { paint } from "../terminal.ts";

interface Options extends DiceOptions {
  readonly rules?: string;
  readonly odds?: boolean;
  readonly record?: boolean;
}

export function declare(command: Command): void {
  command
    .description("Rolls a skill or characteristic, with wounds counted. It changes no file without --record.")
    .argument("<file>", "a character file; or a game, with an option that stands in for one")
    .argument("[skill...]", "a skill or characteristic")
    .option("--odds", "show the exact odds, and roll nothing")
    .option("--record", "log the roll in the file, with all that it earns and spends")
    .option("--rules <pack>", "with no file: a built-in pack's name, or a pack's file");
  gameOptions(diceOptions(command), "task").action(
    answer((who: string, words: string[], options: Options) => task(who, words.join(" "), options)),
  );
}

async function task(who: string, skill: string, options: Options): Promise<Result<Reply>> {
  const { dice: typed, odds, record } = options;
  const actor = await actorFor(who, skill, options);
  if (!actor.ok) return actor;
  const { game, pack, persona } = actor.value;
  const own = wishFor(game.id, "task", options);
  if (!own.ok) return own;
  const wish = defined({ ...own.value, skill: skill || undefined });
  const misuse = misuseOf(skill, actor.value, options);
  if (misuse) return unreadable("usage", misuse);
  const tasks = await partsOf(game.id).tasks();
  const plan = tasks.plan(persona, wish, pack);
  if (!plan.ok) return plan;

  const title = persona ? `${nameOf(persona)}: ${plan.value.name}` : undefined;
  const json = { skill: persona && plan.value.name, ...plan.value.figures };
  if (odds) return ok({ json: { ...json, odds: plan.value.odds }, text: () => taskText(title, plan.value) });
  const spends = hasGiven("spends", options);
  const report =
    record || spends
      ? await (await import("../recorded-task.ts")).recordedTask(who, wish, options)
      : withDice<Report>({ random: randomFor(options), typed }, (dice) => ok(plan.value.roll(dice)));
  if (!report.ok) return report;
  const fall = tasks.fall(report.value, pack);
  return ok({
    json: { ...json, ...fall.figures },
    text: () => taskText(title, plan.value, fall),
    messages: record ? [`Recorded in ${who}.`] : spends ? ["Nothing was spent. Add --record to keep this roll."] : [],
  });
}

type Actor = Rules & { readonly persona?: Persona };

async function actorFor(who: string, skill: string, options: Options): Promise<Result<Actor>> {
  if (skill === "" && (hasGiven("bare", options) || matchName(who, GAMES))) return rulesFor(who, options.rules);
  const file = await openCharacter(who);
  return file.ok ? ok({ ...file.value, persona: seated(file.value).character }) : file;
}

function hasGiven(role: Flag["role"], options: Options): boolean {
  return givenFlags("task", options).some((flag) => flag.role === role);
}

function misuseOf(skill: string, { game, persona }: Actor, options: Options): string | undefined {
  const named = (role: Flag["role"]): string[] =>
    Object.values(partsOf(game.id).flags.task)
      .filter((flag) => flag.role === role)
      .map(flagName);
  if (persona && options.rules !== undefined) return "A character file names its own rules. Leave out --rules.";
  if (persona) return skill === "" ? "Name the skill or characteristic to roll." : undefined;
  if (options.record || hasGiven("spends", options))
    return `Name a character file to use ${listed(["--record", ...named("spends")], "or")}.`;
  if (!hasGiven("bare", options)) return `With no file, give ${listed(named("bare"), "or")}.`;
}

function taskText(title: string | undefined, { sum, shares }: Plan, fall?: Fall): string {
  const top = [...(title ? [paint.bold(title)] : []), ...sum.flatMap((line) => wrapped(line).map(paint.dim))];
  const parts = [top.join("\n"), oddsBar(shares, fall?.landed)];
  if (fall) {
    const result = paint.bold((fall.success ? paint.good : paint.bad)(fall.result));
    parts.push([`${fall.roll}: ${result}`, ...(fall.sequel ? wrapped(fall.sequel).map(paint.dim) : [])].join("\n"));
  }
  return parts.join("\n\n");
}
