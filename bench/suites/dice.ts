import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { clearParserCache, PMF, parse } from "@yipe/dice";
import { builderPMFCache, roll as pool } from "@yipe/dice/builder";
import rollerParser from "dice-roller-parser";
import { odds, roll } from "../../dist/library/index.js";
import { ms, perSecond, type Row, type Suite, timeEach } from "../measure.ts";

const ROLLS = [
  { notation: "3d6", batch: 20_000, goal: 5 },
  { notation: "4d6kh3+2", batch: 20_000, goal: 5 },
  { notation: "3d6+#", batch: 10_000 },
  { notation: "4d6kh3+#", batch: 10_000 },
  { notation: "2d20kl1+1d4*2-1", batch: 10_000 },
  { notation: "8d6!", batch: 5000 },
  { notation: "8d6!+#", batch: 5000 },
  { notation: "500d10kh50", batch: 50 },
];

const ODDS = [
  { count: 100, sides: 6, goal: 4 },
  { count: 50, sides: 100, goal: 20 },
  { count: 20, sides: 10, keep: 5, goal: 20 },
  { count: 100, sides: 20, keep: 10, goal: 20 },
  { count: 4, sides: 6, keep: 3 },
  { count: 30, sides: 12, keep: 15 },
];

const OURS_ALONE = ["1000d6", "40d6!", "12d10!kh4", "100d10>=8f1", "30d6r1+20d8-10d12", "9d20dh2dl2"];

/** The peer's builder is bundled with its own copy of the class, and of its cache. */
const PMF_CLASSES = [PMF, pool(1).d(6).pmf.constructor as typeof PMF];

/** Gives each the same time to be compiled before it is measured. */
function warm(...works: (() => unknown)[]): void {
  for (const work of works) for (const until = performance.now() + 250; performance.now() < until; ) work();
}

function ratioRow(work: string, ours: string, peer: string, times: number, goal?: number): Row {
  const row = { work, ours, peer: `${peer} (${times.toFixed(1)}×)` };
  return goal ? { ...row, goal: `${goal}×`, met: times >= goal } : row;
}

/** A `#` stands for a number that differs from roll to roll, so that no notation can be remembered. The peers' dice are `Math.random`, and ours cryptographic. */
async function rolling({ notation, batch, goal }: (typeof ROLLS)[number]): Promise<Row> {
  const roller = new rollerParser.DiceRoller(undefined, 10_000);
  const texts = Array.from({ length: batch }, (_, index) => notation.replace("#", String(index % 5000)));
  const many = (once: (text: string) => number) => (): number => {
    let sum = 0;
    for (const text of texts) sum += once(text);
    return sum;
  };
  const [ours = 0, parser = 0, rpg = 0] = await timeEach(
    7,
    many((text) => roll(text).total),
    many((text) => roller.roll(text).value),
    many((text) => new DiceRoll(text).total),
  );
  const rate = (time: number): string => perSecond((batch / time) * 1000);
  const peer = parser < rpg ? `dice-roller-parser ${rate(parser)}` : `rpg-dice-roller ${rate(rpg)}`;
  return ratioRow(
    `Roll \`${notation.replace("#", "N")}\`${notation.includes("#") ? ", with N new each time" : ""}`,
    rate(ours),
    peer,
    Math.min(parser, rpg) / ours,
    goal,
  );
}

/** The peer is timed by its builder and, for plain sums, by its parser too. The faster counts. */
async function counting({ count, sides, keep, goal }: (typeof ODDS)[number]): Promise<Row> {
  const notation = `${count}d${sides}${keep ? `kh${keep}` : ""}`;
  const built = (): number => (keep ? pool(count).d(sides).keepHighest(count, keep) : pool(count).d(sides)).pmf.mean();
  const peers = [built, ...(keep ? [] : [(): number => parse(notation).mean()])].map((mean) => (): number => {
    clearParserCache();
    for (const each of PMF_CLASSES) each.clearCache();
    builderPMFCache.clear();
    return mean();
  });
  const { mean } = odds(notation);
  if (peers.some((peer) => Math.abs(peer() - mean) > 1e-3)) throw new Error(`The means of ${notation} differ.`);
  const works = [(): number => odds(notation).mean, ...peers];
  warm(...works);
  const [ours = 0, ...theirs] = await timeEach(count * sides > 1000 ? 5 : 25, ...works);
  const best = Math.min(...theirs);
  return ratioRow(`Exact odds of \`${notation}\``, ms(ours), `@yipe/dice, in floats, ${ms(best)}`, best / ours, goal);
}

const suite: Suite = async () => {
  const rows: Row[] = [];
  for (const each of ROLLS) rows.push(await rolling(each));
  for (const each of ODDS) rows.push(await counting(each));
  for (const notation of OURS_ALONE) {
    const [time = 0] = await timeEach(5, () => odds(notation).mean);
    rows.push({ work: `Exact odds of \`${notation}\``, ours: ms(time) });
  }
  return rows;
};

export default suite;
