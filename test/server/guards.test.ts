import { request as httpRequest } from "node:http";
import { expect, test } from "vitest";
import { acceptInvitation, discord, doors, readInvitation } from "../../src/client/doors.ts";
import { request } from "../../src/client/request.ts";
import { codeOf, sure } from "../results.ts";
import { hostAt, serve, until } from "./serve.ts";
import { rawSocket, tableAt } from "./table.ts";

const ROLL = { type: "roll", notation: "2d6" };
const refusalOf = ({ heard }) => heard.find(({ type }) => type === "refused")?.failure.problems[0].code;

/** `fetch` will not send a `Host` of our choosing. */
function statusOf(port: number, path: string, headers: object, host = "127.0.0.1"): Promise<number> {
  return new Promise((resolve, reject) => {
    const sent = httpRequest({ host, port, path, headers, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    );
    sent.on("error", reject).end();
  });
}

test("a key opens its own seat at its own table, and nothing else", async () => {
  const server = await serve();
  const [ours, theirs] = [await tableAt(server), await tableAt(server, "2300ad")];
  const { address } = server.access;
  const forged = `${ours.campaign}.${theirs.accessOf("gm").key.split(".")[1]}`;
  for (const key of ["", "wrong", forged, theirs.accessOf("gm").key]) {
    const socket = await rawSocket({ address, key }, ours.campaign);
    expect([socket.heard.length, refusalOf(socket), await socket.closed]).toEqual([1, "wrong-key", 1008]);
    for (const path of ["history", "dossier", "backup", "doors", "discord", "invitation"]) {
      expect(codeOf(await request({ address, key }, `tables/${ours.campaign}/${path}`, {})), path).toBe("wrong-key");
    }
  }
  expect(codeOf(await hostAt({ address, key: "" }).shelf())).toBe("wrong-key");
  expect(codeOf(await hostAt(ours.accessOf("gm")).connect("nowhere"))).toBe("wrong-key");

  const ann = hostAt(ours.accessOf("ann"));
  expect(sure(await ann.shelf()).map(({ id }) => id)).toEqual([ours.campaign]);
  const barred = [
    ann.backup(ours.campaign),
    doors(ours.accessOf("ann"), ours.campaign),
    discord(ours.accessOf("ann"), ours.campaign),
    doors(ours.accessOf("gm"), ours.campaign, { type: "network", open: true }),
    ...[ann, hostAt(ours.accessOf("gm"))].flatMap((host) => [
      host.found({ game: "bond", name: "Mine" }),
      host.create({ game: "bond", finish: true }),
      host.import({ choices: { game: "bond", name: "" }, history: [] }, theirs.campaign),
      host.move({ campaign: theirs.campaign, character: "a" }, ours.campaign),
      host.delete(theirs.campaign),
      host.restore(new Blob(["{}"])),
    ]),
  ];
  expect(new Set((await Promise.all(barred)).map(codeOf))).toEqual(new Set(["not-allowed"]));
});

test("a foreign Host or Origin is refused, even with the owner's key", async () => {
  const server = await serve();
  const { campaign } = await tableAt(server);
  const authorization = `Bearer ${server.access.key}`;
  const foreign = [
    { host: "elsewhere.test" },
    { host: `127.0.0.1.elsewhere.test:${server.port}` },
    { origin: "http://elsewhere.test" },
    { origin: `http://127.0.0.1:${server.port + 1}` },
    { origin: "null" },
  ];
  for (const headers of foreign) {
    for (const path of ["/", "/api/shelf"])
      expect(await statusOf(server.port, path, { authorization, ...headers })).toBe(403);
    await expect(rawSocket(server.access, campaign, { headers })).rejects.toThrow("403");
  }
  expect(await statusOf(server.port, "/api/shelf", { authorization, host: `localhost:${server.port}` })).toBe(200);
  for (const path of ["/../../package.json", "/%2e%2e/cli/setpiece.js", "/%00"]) {
    expect(await statusOf(server.port, path, {})).toBeGreaterThanOrEqual(400);
  }
  expect((await fetch(server.access.address)).headers.get("content-security-policy")).toContain("default-src 'self'");
});

test("oversized and malformed messages and a flood are refused, while the others play on", async () => {
  const server = await serve();
  const [ours, theirs] = [await tableAt(server), await tableAt(server)];
  const ann = () => rawSocket(ours.accessOf("ann"), ours.campaign);

  const big = await ann();
  big.socket.send(JSON.stringify({ id: "big", command: { type: "whisper", text: "x".repeat(256_000) } }));
  expect(await big.closed).toBe(1009);
  expect((await ours.gm.send({ type: "write-note", text: "虎".repeat(90_000) })).problems[0].message).toContain(
    "256 kB",
  );
  expect(codeOf(await request(server.access, "found", { game: "bond", name: "x".repeat(256_000) }))).toBe("too-big");

  for (const text of ["{", "null", "[]", '{"command":{}}']) {
    const garbled = await ann();
    garbled.socket.send(text);
    expect([await garbled.closed, refusalOf(garbled)]).toEqual([1008, "malformed"]);
  }
  const deep = await ann();
  deep.socket.send(`{"id":"deep","command":${"[".repeat(50_000)}${"]".repeat(50_000)}}`);
  expect(codeOf((await deep.hear(({ id }) => id === "deep")).result)).toBe("too-deep");

  const flood = await ann();
  for (let sent = 0; sent < 300; sent++) flood.socket.send(JSON.stringify({ id: `f${sent}`, command: ROLL }));
  const refused = await flood.hear(({ result }) => result?.ok === false);
  expect(refused.result.problems).toMatchObject([
    { code: "too-fast", message: expect.stringContaining("50 commands") },
  ]);
  for (let sent = 0; sent < 20_000; sent++) flood.socket.send(JSON.stringify({ id: `g${sent}`, command: ROLL }));
  for (const { gm } of [ours, theirs]) sure(await gm.send(ROLL));
  await flood.closed;
  for (const { gm } of [ours, theirs]) sure(await gm.send(ROLL));
});

test("a client that stops reading is cut off, and the table does not wait for it", async () => {
  const server = await serve({ flags: ["--rate", "100000"] });
  const { campaign, gm, accessOf } = await tableAt(server);
  const slow = await rawSocket(accessOf("ann"), campaign);
  await until(gm, ({ present }) => present.includes("ann"));
  slow.socket.pause();
  sure(await gm.send({ type: "write-note", revealed: true }, { id: "note" }));
  let megabytes = 0;
  // The system's own buffers fill first.
  for (let page = 0; gm.table.present.includes("ann") && megabytes < 50; page++, megabytes += 0.15) {
    sure(await gm.send({ type: "write-note", note: "note", text: `${page}`.padEnd(50_000, "虎") }));
  }
  expect(megabytes).toBeLessThan(50);
});

test("an invitation gives each player a seat, until it is closed; a replaced link and a removed seat stop at once", async () => {
  const server = await serve();
  const { campaign, gm, sit } = await tableAt(server);
  const change = async (one) => sure(await doors(server.access, campaign, one));
  const invitation = { ...server.access, key: (await change({ type: "invitation", open: true })).invitation };
  expect(sure(await readInvitation(invitation))).toEqual({ name: "Fridays", game: "bond" });
  expect(codeOf(await hostAt(invitation).connect(campaign))).toBe("wrong-key");
  expect(codeOf(await acceptInvitation(invitation, " ann"))).toBe("name-taken");
  const bo = sure(
    await hostAt({ ...invitation, key: sure(await acceptInvitation(invitation, "Bo")) }).connect(campaign),
  );
  await change({ type: "invitation", open: false });
  expect(codeOf(await acceptInvitation(invitation, "Cy"))).toBe("wrong-key");
  sure(await bo.send(ROLL));

  const ann = await sit();
  const { keys } = await change({ type: "replace", seat: "ann" });
  await until(ann, ({ status }) => status === "refused");
  const again = sure(await hostAt({ ...invitation, key: keys.ann }).connect(campaign));
  expect(again.table.view.characters.a.seat).toBe("ann");

  sure(await gm.send({ type: "unseat", seat: bo.table.seat.id }));
  await until(bo, ({ status }) => status === "refused");
  expect(codeOf(await bo.send(ROLL))).toBe("wrong-key");
});

// Only Linux answers at a second loopback address, which stands here for the local network.
test.runIf(process.platform === "linux")(
  "the server listens on one loopback address until it is opened, and remembers that",
  async () => {
    const server = await serve();
    const { campaign, gm } = await tableAt(server);
    const knock = () => statusOf(server.port, "/", { host: `127.0.0.1:${server.port}` }, "127.0.0.2");
    await expect(knock()).rejects.toThrow("ECONNREFUSED");
    expect(sure(await doors(server.access, campaign, { type: "network", open: true })).reach).toBe("network");
    expect(await knock()).toBe(200);
    sure(await gm.send(ROLL));
    await server.stop();
    await serve({ data: server.data, port: server.port });
    expect(await knock()).toBe(200);
    sure(await doors(server.access, campaign, { type: "network", open: false }));
    await expect(knock()).rejects.toThrow("ECONNREFUSED");
  },
);
