import { rmSync } from "node:fs";
import { WebSocket } from "ws";
import type { Connection, Host } from "../../src/client/host.ts";
import { readLink } from "../../src/client/link.ts";
import { remoteHost } from "../../src/client/remote-host.ts";
import type { Command } from "../../src/rules/command.ts";
import { sure } from "../../test/results.ts";
import { median, ms, type Row, type Suite, timeEach } from "../measure.ts";
import { dataFolder, type Started, startSetpiece } from "../table/servers.ts";

const EVENTS = 100_000;
const AT_ONCE = 500;
const AGENTS = ["a", "b", "c", "d", "e"];
const FIGHTERS = [...AGENTS.map((character) => ({ character })), { kind: "Guard", strength: "Green", count: 4 }];
const FIGHT_EVERY = 250;
const STARTS = 5;

function hostOf({ link }: Started): Host {
  const owner = readLink(link);
  if (!owner) throw new Error("The server gave no link.");
  return remoteHost(owner, { WebSocket });
}

/** Play as it mostly is: rolls, and now and then a change to a sheet or a note, or a fight. Each is one entry of the history. */
function played(count: number): Command {
  const character = AGENTS[count % AGENTS.length];
  if (count % FIGHT_EVERY === 0) return { type: "fight-start", fighters: FIGHTERS };
  if (count % FIGHT_EVERY === 20) return { type: "fight-end", fight: `e${count - 20}` };
  if (count % 7 === 0) return { type: "hero-points", character, points: 1, reason: "Daring" };
  if (count % 11 === 0) return { type: "write-note", note: "note", text: `Clue ${count}` };
  return count % 3 === 0 ? { type: "roll", notation: "2d6+1" } : { type: "task", character, skill: "Driving" };
}

async function newCampaign(host: Host, name: string): Promise<string> {
  const campaign = sure(await host.found({ game: "bond", name }));
  const gm = sure(await host.connect(campaign));
  for (const id of AGENTS) sure(await gm.send({ type: "create", finish: true }, { id }));
  sure(await gm.send({ type: "write-note" }, { id: "note" }));
  gm.close();
  return campaign;
}

async function play(host: Host, campaign: string, from: number, to: number): Promise<void> {
  const gm = sure(await host.connect(campaign));
  for (let done = from; done < to; done += AT_ONCE) {
    const counts = Array.from({ length: AT_ONCE }, (_, place) => done + place);
    (await Promise.all(counts.map((count) => gm.send(played(count), { id: `e${count}` })))).forEach(sure);
  }
  gm.close();
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

/** Each opening is by a new process, which has read none of the campaign and loaded none of its game. */
async function opening(data: string, campaign: string, there: string): Promise<Row[]> {
  const [starts, opens]: [number[], number[]] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    const [server, start] = await timed(() => startSetpiece(data));
    const [opened, open] = await timed(() => hostOf(server).connect(campaign));
    sure(opened).close();
    await server.stop();
    starts.push(start);
    opens.push(open);
  }
  return [
    { work: `Open a campaign of ${there}`, ours: ms(median(opens)), goal: "300 ms", met: median(opens) <= 300 },
    { work: `Start the server, which checks all ${there}`, ours: ms(median(starts)) },
  ];
}

async function playing(host: Host, campaign: string, there: string): Promise<Row[]> {
  const tables = [sure(await host.connect(campaign)), sure(await host.connect(await newCampaign(host, "New")))];
  const roll = async (gm: Connection) => sure(await gm.send({ type: "task", character: "a", skill: "Driving" }));
  const undo = async (gm: Connection) => (await roll(gm)) && sure(await gm.send({ type: "undo" }));
  const rolls = await timeEach(500, ...tables.map((gm) => () => roll(gm)));
  const undos = await timeEach(200, ...tables.map((gm) => () => undo(gm)));
  for (const gm of tables) gm.close();
  const beside = (work: string, [old = 0, young = 0]: number[]): Row => ({
    work: `${work}, after ${there}`,
    ours: ms(old),
    peer: `in a new campaign: ${ms(young)}`,
    goal: "no slower, within 10%",
    met: old <= young * 1.1,
  });
  return [beside("A roll, on disk", rolls), beside("A roll and its Undo", undos)];
}

/** The backup is restored on a server of its own, so that the long campaign's database holds nothing else. */
async function keeping(host: Host, campaign: string, there: string): Promise<Row[]> {
  const [file, backup] = await timed(async () => sure(await host.backup(campaign)));
  const spare = dataFolder();
  const [, restore] = await serving(spare, (other) => timed(async () => sure(await other.restore(file))));
  rmSync(spare, { recursive: true });
  return [
    { work: `Back up ${there} (${Math.round(file.size / 1e6)} MB)`, ours: ms(backup) },
    { work: "Restore them", ours: ms(restore) },
  ];
}

async function serving<T>(data: string, work: (host: Host) => Promise<T>): Promise<T> {
  const server = await startSetpiece(data);
  return work(hostOf(server)).finally(server.stop);
}

const suite: Suite = async () => {
  const data = dataFolder();
  const long = await serving(data, (host) => newCampaign(host, "Long"));
  const rows: Row[] = [];
  for (const [from, to] of [
    [0, EVENTS],
    [EVENTS, EVENTS * 10],
  ] as const) {
    const there = `${to.toLocaleString("en")} events`;
    await serving(data, (host) => play(host, long, from, to));
    rows.push(...(await opening(data, long, there)), ...(await serving(data, (host) => playing(host, long, there))));
    // The longer history is past a backup's limit.
    if (to === EVENTS) rows.push(...(await serving(data, (host) => keeping(host, long, there))));
  }
  rmSync(data, { recursive: true });
  return rows;
};

export default suite;
