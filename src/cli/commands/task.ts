import type { Command } from "commander";
import type { Rules } from "../../files/pack-file.ts";
import { GAMES } from "../../games/games.ts";
import { nameOf, type Persona } from "../../rules/character.ts";
import type { Report } from "../../rules/kit.ts";
import { matchName } from "../../rules/names.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { withDice } from "../../rules/throws.ts";
import { answer, type Reply } from "../answer.ts";
import { partsOf } from "../games.ts";
import { oddsBar, wrapped } from "../layout.ts";
import { anyNumber, type DiceOptions, diceOptions, each, randomFor, wholeNumber } from "../options.ts";
import { openCharacter, rulesFor } from "../read-file.ts";
import { seated } from "../seated.ts";
import type { Fall, Plan, Tasks, Wish } from "../tasks.ts";
import { paint } from "../terminal.ts";

interface Options extends DiceOptions, Omit<Wish, "skill" | "heroPoints"> {
  readonly hero?: number;
  readonly rules?: string;
  readonly odds?: boolean;
  readonly record?: boolean;
}

export function declare(command: Command): void {
  command
    .description("Rolls a skill or characteristic, with wounds counted. It changes no file without --record.")
    .argument("<file>", "a character file; or a game, with --chance, --success-chance or --level")
    .argument("[skill...]", "a skill or characteristic")
    .option("--modifier <n>", "Bond: steps of Ease Factor. 2300AD: added to the roll", wholeNumber(-99, 99))
    .option("--odds", "show the exact odds, and roll nothing")
    .option("--record", "log the roll in the file, with Hero Points earned and spent")
    .option("--rules <pack>", "with no file: a built-in pack's name, or a pack's file");
  diceOptions(command)
    .optionsGroup("Bond:")
    .option("--ease <factor>", "the Ease Factor to start from", anyNumber)
    .option("--using <item>", "a gadget or other aid; repeat it for more", each)
    .option("--hero <n>", "spend up to this many Hero Points on the result", wholeNumber(0, 99))
    .option("--chance <n>", "with no file: the Primary Chance", wholeNumber(0, 1000))
    .option("--success-chance <n>", "with no file: the Success Chance", wholeNumber(0, 10_000))
    .optionsGroup("2300AD:")
    .option("--difficulty <name>", "simple, routine, difficult, formidable or impossible")
    .option("--characteristic <name>", "one that adds to the skill")
    .option("--hasty", "harder, in half the time")
    .option("--level <n>", "with no file: the skill level", wholeNumber(0, 999))
    .action(answer((who: string, words: string[], options: Options) => task(who, words.join(" "), options)));
}

async function task(who: string, skill: string, options: Options): Promise<Result<Reply>> {
  const { seed: _seed, rules: _rules, dice: typed, odds, record, hero, ...keys } = options;
  const wish: Wish = defined({ ...keys, skill: skill || undefined, heroPoints: hero });
  const actor = await actorFor(who, skill, options);
  if (!actor.ok) return actor;
  const { game, pack, persona } = actor.value;
  const tasks = await partsOf(game.id).tasks();
  const misuse = misuseOf(wish, tasks, actor.value, options);
  if (misuse) return unreadable("usage", misuse);
  const plan = tasks.plan(persona, wish, pack);
  if (!plan.ok) return plan;

  const title = persona ? `${nameOf(persona)}: ${plan.value.name}` : undefined;
  const json = { skill: persona && plan.value.name, ...plan.value.figures };
  if (odds) return ok({ json: { ...json, odds: plan.value.odds }, text: () => taskText(title, plan.value) });
  const report =
    record || hero
      ? await (await import("../recorded-task.ts")).recordedTask(who, wish, options)
      : withDice<Report>({ random: randomFor(options), typed }, (dice) => ok(plan.value.roll(dice)));
  if (!report.ok) return report;
  const fall = tasks.fall(report.value, pack);
  return ok({
    json: { ...json, ...fall.figures },
    text: () => taskText(title, plan.value, fall),
    messages: record ? [`Recorded in ${who}.`] : hero ? ["Nothing was spent. Add --record to keep this roll."] : [],
  });
}

type Actor = Rules & { readonly persona?: Persona };

async function actorFor(who: string, skill: string, options: Options): Promise<Result<Actor>> {
  const isBare = (options.chance ?? options.successChance ?? options.level) !== undefined;
  if (skill === "" && (isBare || matchName(who, GAMES))) return rulesFor(who, options.rules);
  const file = await openCharacter(who);
  return file.ok ? ok({ ...file.value, persona: seated(file.value).character }) : file;
}

function misuseOf(wish: Wish, tasks: Tasks, { game, persona }: Actor, options: Options): string | undefined {
  const foreign = Object.keys(wish).find((key) => !tasks.KEYS.some((own) => own === key));
  const flag = foreign === "heroPoints" ? "hero" : foreign?.replace(/[A-Z]/, "-$&").toLowerCase();
  if (flag) return `--${flag} is no option for ${game.id}.`;
  if (persona && options.rules !== undefined) return "A character file names its own rules. Leave out --rules.";
  if (persona) return wish.skill === undefined ? "Name the skill or characteristic to roll." : undefined;
  if (options.record || options.hero) return "--record and --hero need a character file.";
  if ((wish.chance ?? wish.successChance ?? wish.level) === undefined) return `With no file, give ${tasks.BARE}.`;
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
