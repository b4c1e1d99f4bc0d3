import { expect, test } from "vitest";
import { discord, doors } from "../../src/client/doors.ts";
import { codeOf, sure } from "../results.ts";
import { standInForDiscord, TOKEN, WEBHOOK } from "./discord-stand-in.ts";
import { serve } from "./serve.ts";
import { rawSocket, tableAt } from "./table.ts";

async function connected() {
  const channel = await standInForDiscord();
  const server = await serve({ flags: ["--rate", "100000"] });
  const table = await tableAt(server);
  const ask = (change?) => discord(server.access, table.campaign, change);
  expect(sure(await ask({ type: "connect", address: WEBHOOK }))).toEqual({ connected: true });
  const roll = async (notation: string, rest = {}) => sure(await table.gm.send({ type: "roll", notation, ...rest }));
  const lines = () => channel.posts.slice(1).flatMap(({ content }) => content.split("\n"));
  return { ...channel, ...table, server, ask, roll, lines };
}

test("public rolls are posted, secret things never are, and nobody is sent the address", async () => {
  const { posts, hears, lines, gm, sit, roll, server, campaign, accessOf, ask } = await connected();
  const [ann, watcher] = [await sit(), await rawSocket(accessOf("ann"), campaign)];
  sure(await gm.send({ type: "create", finish: true, choices: { name: "Voss", npc: true } }, { id: "v" }));
  const secrets = [
    gm.send({ type: "roll", notation: "d6 ambush", secret: true }, { id: "ambush", dice: [5] }),
    gm.send({ type: "task", character: "v", skill: "Strength" }),
    gm.send({ type: "whisper", to: ["ann"], text: "Run" }),
    ann.send({ type: "roll", notation: "d6", secret: true }),
    ann.send({ type: "task", character: "a", skill: "Strength", secret: true }),
  ];
  (await Promise.all(secrets)).forEach(sure);
  const { id } = sure(await ann.send({ type: "roll", notation: "4d6kh3 luck" }, { dice: [6, 4, 1, 3] }));
  sure(await gm.send({ type: "undo", action: id }));
  sure(await gm.send({ type: "reveal", action: "ambush" }));
  await hears("Revealed");
  expect(lines().map((line) => line.replaceAll("\\", ""))).toEqual([
    "**Ann** · Rolled 4d6kh3 (luck): 13 · [6, 4, (1), 3] · *real dice*",
    "**GM** · Undid: Rolled 4d6kh3 (luck): 13",
    "**GM** · Revealed: Rolled d6 (ambush): 5 · [5] · *real dice*",
  ]);
  for (const post of posts) {
    expect(post).toMatchObject({
      address: `${WEBHOOK.replace("api", "api/v10")}?wait=true`,
      allowed_mentions: { parse: [] },
    });
  }
  const backup = await sure(await server.host.backup(campaign)).text();
  expect(
    JSON.stringify([watcher.heard, gm.table, await ask(), await doors(server.access, campaign), backup]),
  ).not.toContain(TOKEN);

  await server.stop();
  await serve({ data: server.data, port: server.port });
  await roll("d6 restarted");
  await hears("restarted");
  expect(sure(await ask({ type: "disconnect" }))).toEqual({ connected: false });
  await roll("d6 unheard");
  sure(await ask({ type: "connect", address: WEBHOOK }));
  expect(lines().join()).not.toContain("unheard");
});

test("play never waits for Discord, and what gathers meanwhile keeps to its size and rate limits", async () => {
  const { posts, answers, hears, lines, roll } = await connected();
  let answer: (answer: object) => void;
  answers.push(
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  answers.push({ headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "0.2" } }, { status: 502 });
  await roll("d6 first");
  await hears("first");
  await Promise.all(Array.from({ length: 230 }, (_, place) => roll(`d6 turn ${place}`)));
  await roll(`5000d6 a${"*_".repeat(450)}`);
  await roll("d6 last");
  const answeredAt = performance.now();
  answer({ status: 429, body: { retry_after: 0.3 } });
  await hears("last");

  const [, refused, again, failed, retried] = posts;
  expect([again.content, retried.content]).toEqual([refused.content, failed.content]);
  // A pause can only come out longer on a busy machine.
  expect(again.at - answeredAt).toBeGreaterThan(290);
  expect(failed.at - again.at).toBeGreaterThan(190);
  expect(Math.max(...posts.map(({ content }) => content.length))).toBeLessThanOrEqual(2000);
  expect(retried.content).toMatch(/^\*32 earlier rolls are in the log only/);
  const turns = [...new Set(lines())].flatMap((line) => /turn (\d+)/.exec(line)?.[1] ?? []).map(Number);
  expect(turns).toEqual(Array.from({ length: 198 }, (_, place) => place + 32));
});

test("an address that is not Discord's is never called, and one that Discord disowns is dropped", async () => {
  const { posts, answers, hears, roll, ask } = await connected();
  expect(codeOf(await ask({ type: "connect", address: WEBHOOK.replace("discord.com", "discord.test") }))).toBe(
    "not-a-webhook",
  );
  expect(posts).toHaveLength(1);
  answers.push({ status: 400, body: { message: "Forum channels need a thread" } }, { status: 404 });
  expect((await ask({ type: "connect", address: WEBHOOK })).problems[0].message).toContain("Forum channels");
  await roll("d6 lost");
  await hears("lost");
  await expect
    .poll(async () => sure(await ask()), { timeout: 20_000 })
    .toEqual({ connected: false, trouble: expect.stringContaining("deleted") });
  await roll("d6 unheard");
  sure(await ask({ type: "connect", address: WEBHOOK }));
  expect(posts).toHaveLength(4);
});
