import { rmSync } from "node:fs";
import { WebSocket } from "ws";
import type { Connection, Host } from "../../src/client/host.ts";
import { readLink } from "../../src/client/link.ts";
import { remoteHost } from "../../src/client/remote-host.ts";
import type { Command } from "../../src/rules/command.ts";
import { median, ms, type Suite, timeEach } from "../measure.ts";
import { dataFolder, must, type Started, startSetpiece } from "../table/servers.ts";

const EVENTS = 100_000;
const AT_ONCE = 500;
const AGENTS = ["a", "b", "c", "d", "e"];
const STARTS = 5;

function hostOf({ link }: Started): Host {
  const owner = readLink(link);
  if (!owner) throw new Error("The server gave no link.");
  return remoteHost(owner, { WebSocket });
}

/** Play as it mostly is: rolls, and now and then a change to a sheet or a note. Each is one entry of the history. */
function played(count: number): Command {
  const character = AGENTS[count % AGENTS.length];
  if (count % 7 === 0) return { type: "hero-points", character, points: 1, reason: "Daring" };
  if (count % 11 === 0) return { type: "write-note", note: "note", text: `Clue ${count}` };
  return count % 3 === 0 ? { type: "roll", notation: "2d6+1" } : { type: "task", character, skill: "Driving" };
}

async function campaignOf(host: Host, events: number): Promise<string> {
  const campaign = must(await host.found({ game: "bond", name: `${events} events` }));
  const gm = must(await host.connect(campaign));
  for (const id of AGENTS) must(await gm.send({ type: "create", finish: true }, { id }));
  must(await gm.send({ type: "write-note" }, { id: "note" }));
  for (let done = 0; done < events; done += AT_ONCE) {
    (await Promise.all(Array.from({ length: AT_ONCE }, (_, place) => gm.send(played(done + place))))).forEach(must);
  }
  gm.close();
  return campaign;
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

const suite: Suite = async () => {
  const data = dataFolder();
  let server = await startSetpiece(data);
  const [long, fresh] = [await campaignOf(hostOf(server), EVENTS), await campaignOf(hostOf(server), 0)];

  // Each time from a new process, which has read none of the campaign and loaded none of its game.
  const [starts, opens]: [number[], number[]] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    await server.stop();
    const [started, start] = await timed(() => startSetpiece(data));
    server = started;
    const [opened, open] = await timed(() => hostOf(server).connect(long));
    must(opened).close();
    starts.push(start);
    opens.push(open);
  }

  const host = hostOf(server);
  const tables = [must(await host.connect(long)), must(await host.connect(fresh))];
  const roll = async (gm: Connection) => must(await gm.send({ type: "task", character: "a", skill: "Driving" }));
  const undo = async (gm: Connection) => (await roll(gm)) && must(await gm.send({ type: "undo" }));
  const rolls = await timeEach(500, ...tables.map((gm) => () => roll(gm)));
  const undos = await timeEach(200, ...tables.map((gm) => () => undo(gm)));
  for (const gm of tables) gm.close();
  const [file, backup] = await timed(async () => must(await host.backup(long)));
  const [, restore] = await timed(async () => must(await host.restore(file)));
  await server.stop();
  rmSync(data, { recursive: true });

  const there = `${EVENTS.toLocaleString("en")} events`;
  const beside = (work: string, [old = 0, young = 0]: number[]) => ({
    work: `${work}, after ${there}`,
    ours: ms(old),
    peer: `in a new campaign: ${ms(young)}`,
    goal: "no slower, within 10%",
    met: old <= young * 1.1,
  });
  return [
    { work: `Open a campaign of ${there}`, ours: ms(median(opens)), goal: "300 ms", met: median(opens) <= 300 },
    beside("A roll, on disk", rolls),
    beside("A roll and its Undo", undos),
    { work: "Start the server on that database", ours: ms(median(starts)) },
    { work: `Back it up (${Math.round(file.size / 1e6)} MB)`, ours: ms(backup) },
    { work: "Restore it", ours: ms(restore) },
  ];
};

export default suite;
