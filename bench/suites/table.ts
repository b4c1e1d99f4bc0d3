import { rmSync } from "node:fs";
import { ms, percentile, perSecond, type Row, type Suite } from "../measure.ts";
import { seatTables } from "../table/load.ts";
import { dataFolder, type Started, startBoardgame, startSetpiece } from "../table/servers.ts";
import { type Sit, sitAtBoardgame, sitAtSetpiece } from "../table/tables.ts";

const WARM_UP_MS = 2000;
const ROUNDS = 5;
const ROUND_MS = 1000;

async function contestant(server: Started, sit: Sit, tables: number) {
  const load = await seatTables(tables, sit, server.link);
  await load.play(WARM_UP_MS);
  let waits: number[] = [];
  let [elapsed, megabytes] = [0, 0];
  return {
    async round() {
      const played = await load.play(ROUND_MS);
      waits = waits.concat(played.waits);
      elapsed += played.elapsed;
      megabytes = Math.max(megabytes, server.megabytes());
    },
    async finish() {
      load.close();
      await server.stop();
      return { rate: (waits.length * 1000) / elapsed, p99: percentile(waits, 0.99), megabytes };
    },
  };
}

async function contest(tables: number, hasGoals = false): Promise<Row[]> {
  const data = dataFolder();
  const first = await contestant(await startSetpiece(data), sitAtSetpiece, tables);
  const second = await contestant(await startBoardgame(), sitAtBoardgame, tables);
  // They take turns, so that a busy moment costs both alike.
  for (let round = 0; round < ROUNDS; round++) for (const side of [first, second]) await side.round();
  const [ours, peer] = [await first.finish(), await second.finish()];
  rmSync(data, { recursive: true });

  const name = `${tables.toLocaleString("en")} ${tables === 1 ? "table" : "tables"} of 5`;
  const row = (work: string, [own, other]: string[], goal: string, met: boolean): Row => ({
    work: `${name}: ${work}`,
    ours: own ?? "",
    peer: `boardgame.io, in memory: ${other}`,
    ...(hasGoals && { goal, met }),
  });
  const both = [ours, peer];
  return [
    row(
      "moves, each on disk",
      both.map(({ rate }) => perSecond(rate)),
      "2× the peer",
      ours.rate >= 2 * peer.rate,
    ),
    row(
      "p99 to reach all five",
      both.map(({ p99 }) => ms(p99)),
      "half the peer",
      ours.p99 <= peer.p99 / 2,
    ),
    row(
      "server's memory",
      both.map(({ megabytes }) => `${Math.round(megabytes)} MB`),
      "200 MB",
      ours.megabytes < 200,
    ),
  ];
}

const suite: Suite = async () => [...(await contest(1)), ...(await contest(100, true)), ...(await contest(1000))];

export default suite;
