import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { doors } from "../../src/client/doors.ts";
import { seededRandom } from "../../src/dice/random.ts";
import type { Result } from "../../src/rules/problem.ts";
import { setpiece } from "../cli/run.ts";
import { codeOf, sure } from "../results.ts";
import { hostAt, serve, until } from "./serve.ts";
import { tableAt } from "./table.ts";

const KILLS = 100;
const SERVERS = 2;
const IN_FLIGHT = 4;
const FAST = ["--rate", "100000"];

/** A way to the server that cuts some connections in mid-stream, and holds new ones back while it is down. */
async function badNetwork(random) {
  let arrive: (port: number) => void;
  let port = new Promise<number>((resolve) => (arrive = resolve));
  let cuts = 0;
  let isCutting = true;
  const proxy = createServer(async (near) => {
    near.on("error", () => undefined);
    const far = connect(await port, "127.0.0.1").on("error", () => undefined);
    function relay(from: Socket, to: Socket): void {
      from.on("close", () => to.destroy());
      from.on("data", (bytes) => {
        if (!isCutting || random(40) > 1) return to.write(bytes);
        cuts++;
        to.write(bytes.subarray(0, random(bytes.length)), () => to.destroy());
        from.destroy();
      });
    }
    relay(near, far);
    relay(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return {
    address: `http://127.0.0.1:${proxy.address().port}/`,
    up: (to: number) => arrive(to),
    down() {
      port = new Promise((resolve) => (arrive = resolve));
    },
    setCutting(on: boolean) {
      isCutting = on;
    },
    cuts: () => cuts,
  };
}

/** Three clients keep adding to one count, while the server is killed again and again. */
async function siege(kills: number, seed: number) {
  const random = seededRandom(seed);
  let server = await serve({ flags: FAST });
  const { campaign, gm: setter, accessOf } = await tableAt(server);
  setter.close();
  const network = await badNetwork(random);
  network.up(server.port);
  network.setCutting(false);
  const sit = async (seat) => sure(await hostAt({ ...accessOf(seat), address: network.address }).connect(campaign));
  const clients = [await sit("gm"), await sit("gm"), await sit("ann")];
  network.setCutting(true);

  const acknowledged: string[] = [];
  let [sent, isOver, onAnswer] = [0, false, () => undefined];
  async function play(client) {
    while (!isOver) {
      const id = `sent${++sent}`;
      const command =
        client.table.seat.role === "gm"
          ? { type: "fame", character: "a", points: 1, reason: id }
          : { type: "roll", notation: "3d6" };
      sure(await client.send(command, { id }));
      acknowledged.push(id);
      onAnswer();
    }
  }
  const playing = clients.flatMap((client) => Array.from({ length: IN_FLIGHT }, () => play(client)));
  let inDoubt = 0;
  for (let kill = 0; kill < kills; kill++) {
    const due = acknowledged.length + random(60);
    await new Promise<void>((resolve) => (onAnswer = () => acknowledged.length >= due && resolve()));
    network.down();
    await server.stop("SIGKILL");
    inDoubt += clients.some(({ table }) => table.pending.length > 0) ? 1 : 0;
    server = await serve({ data: server.data, flags: FAST });
    network.up(server.port);
  }
  isOver = true;
  network.setCutting(false);
  await Promise.all(playing);

  const fresh = sure(await server.host.connect(campaign));
  const stored = sure(await fresh.history({ limit: 1e9 })).filter(({ id }) => id.startsWith("sent"));
  expect(stored.map(({ id }) => id).sort()).toEqual(acknowledged.sort());
  const { history } = sure(await fresh.dossier("a"));
  const gains = stored.filter(({ type }) => type === "fame").length;
  expect(history.flatMap(({ events }) => events).filter(({ type }) => type === "fame")).toHaveLength(gains);
  expect(fresh.table.view.characters.a.play.fame).toBe(gains);
  const last = sure(await fresh.send({ type: "roll", notation: "d6" }));
  for (const client of clients) {
    await until(client, ({ log }) => log.at(-1).id === last.id);
    expect(client.table.view.characters).toEqual(fresh.table.view.characters);
    expect(client.table.log.map(({ id, text }) => [id, text])).toEqual(
      fresh.table.log.map(({ id, text }) => [id, text]),
    );
  }
  expect(inDoubt).toBe(kills);
  expect(network.cuts()).toBeGreaterThan(0);
}

test(`killed ${KILLS} times under load, with connections cut, it loses and doubles nothing`, {
  timeout: 600_000,
}, async () => {
  await Promise.all(Array.from({ length: SERVERS }, (_, seed) => siege(KILLS / SERVERS, seed)));
});

test("a second server on the same folder is turned away, and the first plays on", async () => {
  const server = await serve();
  const { gm } = await tableAt(server);
  const second = await setpiece(["serve", "--no-open", "--port", "0", "--data", server.data]);
  expect([second.code, second.err]).toEqual([2, expect.stringContaining("Another Setpiece server is using")]);
  sure(await gm.send({ type: "roll", notation: "d6" }));
});

test("when the disk takes no more, a command is refused, and all that was acknowledged is kept", async () => {
  const full = await serve({ flags: FAST, launcher: ["sh", "-c", 'ulimit -f 3000 && exec "$@"', "sh"] });
  const { campaign, gm } = await tableAt(full);
  let reply: Result<unknown>;
  let notes = -1;
  do {
    notes++;
    reply = await gm.send({ type: "write-note", text: "x".repeat(20_000) });
  } while (reply.ok && notes < 1000);
  expect([codeOf(reply), reply.problems[0].message]).toEqual(["not-saved", expect.stringContaining("Free some space")]);
  expect(Object.keys(gm.table.view.notes)).toHaveLength(notes);
  sure(await full.host.backup(campaign));
  // A key is small, and a few more may fit.
  do reply = await doors(full.access, campaign, { type: "replace", seat: "ann" });
  while (reply.ok);
  expect(reply.problems[0].message).toContain("Free some space");
  await full.stop("SIGTERM");
  expect(full.process.exitCode).toBe(0);

  const roomy = await serve({ data: full.data });
  expect(sure(await roomy.host.connect(campaign)).table.view).toEqual(gm.table.view);
});
