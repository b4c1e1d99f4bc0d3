import type { Command } from "commander";
import { combatant, MOST_FIGHTERS } from "../../rules/fight/fight.ts";
import {
  FORECAST_FIGHTS,
  type Forecast,
  forecaster,
  lengthText,
  marginText,
  STALEMATE,
  sampledPercent,
} from "../../rules/fight/forecast.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { answer, type Reply } from "../answer.ts";
import { oneOf } from "../fights.ts";
import { openTable } from "../file-table.ts";
import { gameOptions, wishFor } from "../game-options.ts";
import { partsOf } from "../games.ts";
import { table, wrapped } from "../layout.ts";
import { type DiceOptions, randomFor, seedOption, wholeNumber } from "../options.ts";
import { paint } from "../terminal.ts";

interface Options extends DiceOptions {
  readonly against: readonly string[];
  readonly fights: number;
  readonly rounds: number;
}

export function declare(command: Command): void {
  command
    .description("Plays a fight many times, and says how it tends to go. Name a file again for each copy of it.")
    .argument("<file...>", "the party's character files")
    .requiredOption("--against <file...>", "their opponents' character files")
    .option("--fights <n>", "how many to play", wholeNumber(1, 1_000_000), FORECAST_FIGHTS)
    .option("--rounds <n>", "a fight still going after this many is a draw", wholeNumber(1, 1000), STALEMATE);
  gameOptions(seedOption(command), "forecast").action(answer(forecast));
}

async function forecast(paths: string[], options: Options): Promise<Result<Reply>> {
  const { against, fights, rounds } = options;
  if (paths.length + against.length > MOST_FIGHTERS)
    return unreadable("too-many", `A fight holds at most ${MOST_FIGHTERS} fighters.`);
  const opened = await openTable([...paths, ...against]);
  if (!opened.ok) return opened;
  const { game, campaign, files } = opened.value;
  const { combat } = await partsOf(game.id).fights();
  const wish = wishFor(game.id, "forecast", options);
  if (!wish.ok) return wish;
  const { range: band, ...switches } = wish.value;
  const range = oneOf(band?.toString(), combat.ranges, "range");
  if (!range.ok) return range;
  const everyone = files.map(({ character }) => combatant(character.id, character, combat.fresh));
  const matchup = {
    party: everyone.slice(0, paths.length),
    opponents: everyone.slice(paths.length),
    pack: campaign.pack,
    range: range.value ?? combat.ranges[0],
    options: Object.fromEntries(Object.keys(switches).map((key) => [key, true])),
    stalemate: rounds,
  };
  const result = forecaster(combat, matchup, randomFor(options))(fights);
  return ok({ json: result, text: () => forecastText(result, combat.words.round) });
}

function forecastText(forecast: Forecast, round: string): string {
  const { win, draw, loss, party, tactics } = forecast;
  const ends = `The party wins ${sampledPercent(win)}, draws ${sampledPercent(draw)} and loses ${sampledPercent(loss)}.`;
  const risks = party.map(({ name, out, killed }) => [name, sampledPercent(out), sampledPercent(killed)]);
  return [
    [paint.bold(ends), ...wrapped(lengthText(forecast, round))].join("\n"),
    table(risks, { head: ["Risk to", "Out or killed", "Killed"], align: "lrr" }),
    wrapped([marginText(forecast), ...tactics].join(" "))
      .map(paint.dim)
      .join("\n"),
  ].join("\n\n");
}
