import * as ad from "../../dist/library/2300ad.js";
import * as bond from "../../dist/library/bond.js";
import { perSecond, type Row, type Suite, timeEach } from "../measure.ts";

const GOAL = 10_000;
const BATCH = 2000;

interface Maker<Character> {
  generate(options: { seed: number }): Character;
  sheet(character: Character): { legal: boolean };
}

/** Every character has a seed of its own, and a last batch is checked against the rules, off the clock. */
async function measure<Character>(work: string, { generate, sheet }: Maker<Character>): Promise<Row> {
  let seed = 0;
  const batch = (): Character[] => Array.from({ length: BATCH }, () => generate({ seed: seed++ }));
  const [time = Number.NaN] = await timeEach(7, batch);
  const illegal = batch().filter((character) => !sheet(character).legal);
  if (illegal.length > 0) throw new Error(`${work}: ${illegal.length} of ${BATCH} break the rules.`);
  const rate = (BATCH / time) * 1000;
  return { work, ours: perSecond(rate), goal: perSecond(GOAL), met: rate >= GOAL };
}

async function agents(name: string, rank: string): Promise<Row> {
  const rules = await bond.rules(name);
  const generate = ({ seed }: { seed: number }): bond.Character => bond.generate({ seed, rules, choices: { rank } });
  return measure(`Legal agents: \`${name}\`, rank \`${rank}\``, { generate, sheet: bond.sheet });
}

function heroes(method: string): Promise<Row> {
  const generate = ({ seed }: { seed: number }): ad.Character => ad.generate({ seed, choices: { method } });
  return measure(`Legal 2300AD heroes: method \`${method}\``, { generate, sheet: ad.sheet });
}

const suite: Suite = async () => [
  await agents("bond", "rookie"),
  await agents("bond", "agent"),
  await agents("bond", "00"),
  await agents("classified", "rookie"),
  await heroes("points"),
  await heroes("rolled"),
];

export default suite;
