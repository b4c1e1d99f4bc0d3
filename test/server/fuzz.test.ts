import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryStore } from "../../src/campaign/memory-store.ts";
import { Shelf } from "../../src/campaign/shelf.ts";
import { readSnapshot } from "../../src/campaign/snapshot.ts";
import { viewFor } from "../../src/campaign/view.ts";
import { request } from "../../src/client/request.ts";
import { type Random, seededRandom } from "../../src/dice/random.ts";
import { GM } from "../../src/rules/campaign.ts";
import { patched } from "../../src/rules/data.ts";
import { newCampaign } from "../campaign.ts";
import { codeOf, sure } from "../results.ts";
import { improviser } from "./improvise.ts";
import { serve } from "./serve.ts";
import { rawSocket, tableAt } from "./table.ts";
import { ANN } from "./twins.ts";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);
const NASTY = [
  undefined,
  null,
  true,
  0,
  -1,
  1.5,
  1e308,
  "",
  " ",
  "\0",
  "\ud800",
  "__proto__",
  "constructor",
  "a",
  "gm",
  [],
  [[]],
  {},
];
const ODD = [
  ...NASTY,
  { toString: true },
  JSON.parse('{"__proto__":{"npc":true}}'),
  "x".repeat(5000),
  ...fc.sample(fc.jsonValue(), 10),
];

/** The same data, with one value somewhere in it replaced or removed. */
function spoiled(data, random: Random) {
  const path = [];
  for (
    let part = data;
    part && typeof part === "object" && (path.length === 0 || random(6) > 1);
    part = part[path.at(-1)]
  ) {
    const keys = Array.isArray(part) ? [...part.keys()] : Object.keys(part);
    if (keys.length === 0) break;
    path.push(keys[random(keys.length) - 1]);
  }
  return patched(data, [{ path, value: ODD[random(ODD.length) - 1] }]);
}

test.each(["bond", "2300ad"])("in %s, no message causes a fault or leaves the campaign unreadable", async (name) => {
  const random = seededRandom(1983);
  const [author, server] = await Promise.all([improviser(name, random), serve({ flags: ["--rate", "100000"] })]);
  const { campaign, gm, accessOf } = await tableAt(server, name);
  const sockets = [await rawSocket(accessOf("gm"), campaign), await rawSocket(accessOf("ann"), campaign)];
  const types = author.types.filter((type) => !["delete-campaign", "unseat", "undo", "update-rules"].includes(type));
  let accepted = 0;
  for (let batch = 0; batch < 40 * ROUNDS; batch++) {
    const replies = Array.from({ length: 25 }, async (_, place) => {
      const sound = author.maker(author.pick(types), { campaign: gm.table.view, actions: gm.table.log })();
      const command = random(3) === 1 ? sound : spoiled(sound, random);
      const message = { id: `m${batch}-${place}`, command, dice: random(20) === 1 ? [author.pick(ODD)] : undefined };
      const { socket, hear } = sockets[random(4) === 1 ? 1 : 0];
      socket.send(JSON.stringify(message));
      const { result } = await hear(({ id }) => id === message.id);
      expect(["bug", "not-saved"], JSON.stringify(message)).not.toContain(codeOf(result));
      if (result.ok) accepted++;
    });
    await Promise.all(replies);
    for (const { heard } of sockets) heard.length = 0;
    sure(await gm.send({ type: "roll", notation: "d6" }));
  }
  expect(accepted).toBeGreaterThan(50);

  const bodies = {
    history: { about: "characters/a", before: "a", limit: 5 },
    dossier: { character: "a" },
    doors: { changes: [{ type: "replace", seat: "nobody" }] },
  };
  const others = { found: { game: name, name: "x" }, import: { dossier: { choices: { game: name }, history: [] } } };
  const requests = [
    ...Object.entries(bodies).map(([path, body]) => [`tables/${campaign}/${path}`, body]),
    ...Object.entries(others),
  ];
  for (let left = 100; left > 0; left--) {
    const [path, sound] = author.pick(requests);
    const body = spoiled(sound, random);
    expect(["bug", "unreachable"], JSON.stringify(body)).not.toContain(
      codeOf(await request(server.access, path, body)),
    );
  }

  const restored = sure(await server.host.restore(sure(await server.host.backup(campaign))));
  expect(sure(await server.host.shelf()).flatMap(({ damaged }) => damaged)).toEqual([]);
  expect(sure(await server.host.connect(restored)).table.view.characters).toEqual(gm.table.view.characters);
});

test.each(["bond", "2300ad"])(
  "a spoiled backup of %s is refused, or opens and can be played and undone",
  async (name) => {
    const random = seededRandom(1983);
    const { shelf, authority, send } = await newCampaign(name);
    await send({ type: "seat", name: "Ann" }, { id: "ann" });
    await send({ type: "create", finish: true }, { id: "a" });
    await send({ type: "award", character: "a", points: 5 });
    await send({ type: "plan-mission", title: "Nightfall" });
    await send({ type: "edit", character: "a", edits: [{ path: ["name"], value: "Nadia" }] });
    await send({ type: "fight-start", fighters: [{ character: "a" }, { kind: "Guard", strength: "Green" }] });
    await send({ type: "task", character: "a", skill: "Strength" });
    const text = await sure(await shelf.backup(authority.id)).text();
    const { things, actions, ...head } = JSON.parse(text);
    const { pack, ...rest } = things;
    const ways = [
      () => text.slice(0, random(text.length)),
      () => JSON.stringify({ ...spoiled(head, random), things, actions }),
      () => JSON.stringify({ ...head, things: { pack: spoiled(pack, random), ...rest }, actions }),
      ...Array(4).fill(() => JSON.stringify({ ...head, things: { pack, ...spoiled(rest, random) }, actions })),
      ...Array(6).fill(() =>
        JSON.stringify({ ...head, things, actions: [actions[0], ...spoiled(actions.slice(1), random)] }),
      ),
    ];
    const fates = new Set();
    for (let round = 0; round < 130 * ROUNDS; round++) {
      const store = memoryStore();
      const away = new Shelf({ store, random, now: () => 0 });
      const restored = await away.restore(new Blob([ways[round % ways.length]()]));
      fates.add(restored.ok);
      if (!restored.ok) {
        expect(await store.campaigns()).toEqual([]);
        continue;
      }
      const table = sure(await away.open(restored.value));
      table.follow(ANN, () => undefined);
      await Promise.all([table.log(ANN, { limit: 99 }), table.dossier(GM, "a")]);
      for (const { id } of actions.toReversed()) {
        await table.send(GM, { id: `undo-${id}`, command: { type: "undo", action: id } });
        await away.list();
        viewFor(table.game, table.campaign, ANN);
      }
      expect(sure(await readSnapshot(await store.things(restored.value))).damaged).toEqual(table.damaged);
    }
    expect(fates).toEqual(new Set([true, false]));
  },
);
