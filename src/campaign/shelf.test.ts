import { describe, expect, test } from "vitest";
import { newCampaign } from "../../test/campaign.ts";
import { sure } from "../../test/results.ts";
import { seededRandom } from "../dice/random.ts";
import { GM } from "../rules/campaign.ts";
import { LIMITS } from "./limits.ts";
import { memoryStore } from "./memory-store.ts";
import { Shelf } from "./shelf.ts";
import { ONLOOKER } from "./view.ts";

describe.each(["bond", "2300ad"])("%s", (game) => {
  async function veteran(choices = {}) {
    const campaign = await newCampaign(game);
    await campaign.send({ type: "create", finish: true, choices: { name: "Nadia", ...choices } }, { id: "a" });
    await campaign.send({ type: "award", character: "a", points: 40 });
    const { shelf, authority } = campaign;
    const other = sure(await shelf.open(sure(await shelf.found({ game, name: "Sundays" }))));
    return { ...campaign, other, place: { campaign: authority.id, character: "a" } };
  }

  test("a character moves to another campaign with its history", async () => {
    const { shelf, authority, other, place, view } = await veteran();
    const [{ choices, play }, dossier] = [view().characters.a, sure(await authority.dossier(GM, "a"))];
    const { character } = sure(await shelf.move(place, other.id));
    expect(view().characters).toEqual({});
    expect(other.campaign.characters[character]).toEqual({ id: character, choices, play });
    expect(sure(await other.dossier(GM, character))).toEqual(dossier);
    expect(dossier.history.at(-1).text).toContain("40");
  });

  test("a move that is refused leaves the character where it was", async () => {
    const { shelf, place, view } = await veteran();
    const elsewhere = sure(await shelf.found({ game: game === "bond" ? "2300ad" : "bond", name: "Other" }));
    expect((await shelf.move(place, elsewhere)).problems[0].code).toBe("other-game");
    expect(Object.keys(view().characters)).toEqual(["a"]);
  });

  test("what the table never read of a character is not told at its next table, or in its file", async () => {
    const { shelf, authority, other, place, send, view } = await veteran({ npc: true });
    const told = async () => sure(await authority.dossier(GM, "a")).history.map(({ text }) => text);
    expect(await told()).toEqual([expect.stringContaining("40")]);
    await send({ type: "edit", character: "a", edits: [{ path: ["npc"] }] });
    expect(await told()).toEqual(["Changed in private"]);
    const { play } = view().characters.a;
    const { character } = sure(await shelf.move(place, other.id));
    const [arrival] = await other.log(ONLOOKER, { limit: 1 });
    expect(arrival.past.map(({ text }) => text)).toEqual(["Changed in private"]);
    expect(other.campaign.characters[character].play).toEqual(play);
  });

  test("an old backup is restored beside the campaign that has been played since", async () => {
    const { shelf, authority, send, view } = await veteran();
    const [then, backup] = [view().characters, sure(await shelf.backup(authority.id))];
    await send({ type: "award", character: "a", points: 5 });
    const now = view().characters;
    const restored = sure(await shelf.open(sure(await shelf.restore(backup))));
    expect([restored.campaign.settings.name, restored.campaign.characters]).toEqual(["Fridays (restored)", then]);
    expect(view().characters).toBe(now);
  });

  test("after the data is wiped, a backup brings back everything, Undo included, and says when it was made", async () => {
    const { shelf, authority, send, view, log, clock } = await veteran();
    const before = view().characters;
    await send({ type: "delete", character: "a" });
    const backup = sure(await shelf.backup(authority.id));
    const wiped = new Shelf({ store: memoryStore(), random: seededRandom(1), now: () => clock.now + 1e9 });
    const restored = sure(await wiped.open(sure(await wiped.restore(backup))));
    expect(restored.campaign).toEqual(view());
    expect(await restored.log(GM, { limit: 99 })).toEqual(await log());
    expect((await wiped.list())[0].backedUpAt).toBe(clock.now);
    sure(await restored.send(GM, { id: "back", command: { type: "undo" } }));
    expect(restored.campaign.characters).toEqual(before);
  });

  test("a deleted campaign comes back whole", async () => {
    const { shelf, authority, view } = await veteran();
    const before = view();
    sure(await shelf.setDeleted(authority.id, true));
    expect((await shelf.describe(authority.id, GM)).deleted).toBe(true);
    sure(await shelf.setDeleted(authority.id, false));
    expect(view()).toEqual(before);
  });
});

test("once a player is seated at a roster, characters made from Home wait in a new one", async () => {
  const { shelf } = await newCampaign("bond");
  const make = async () => sure(await shelf.create({ game: "bond", finish: false })).campaign;
  const first = await make();
  expect(await make()).toBe(first);
  sure(await sure(await shelf.open(first)).send(GM, { id: "ann", command: { type: "seat", name: "Ann" } }));
  const second = await make();
  expect(await make()).toBe(second);
  expect(await shelf.describe(first, GM)).toMatchObject({ roster: false, characters: { length: 2 } });
  expect(await shelf.describe(second, GM)).toMatchObject({ roster: true, characters: { length: 2 } });
});

test("a player is told when the campaign was last played, as far as they could see", async () => {
  const { shelf, authority, send, seat, clock } = await newCampaign("bond");
  const [ann, joinedAt] = [await seat("Ann"), clock.now];
  clock.now += 1e6;
  await send({ type: "roll", notation: "d6", secret: true });
  expect((await shelf.describe(authority.id, ann)).playedAt).toBe(joinedAt);
});

test("a history that outgrows a backup is refused without being read to its end, and is told another way", async () => {
  const { shelf, store, authority } = await newCampaign("bond");
  const action = { id: "long", text: "x".repeat(LIMITS.backupBytes / 50) };
  store.actions = async (_campaign, { limit }) => Array(limit).fill(action);
  expect((await shelf.backup(authority.id)).problems).toMatchObject([
    { code: "too-big", message: expect.stringContaining("copy its data folder") },
  ]);
});
