import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { seededRandom } from "../dice/random.ts";
import { GM } from "../rules/campaign.ts";
import { commandsFor, ownCharacter, played } from "../rules/command.ts";
import { patched } from "../rules/data.ts";
import { ok } from "../rules/problem.ts";
import { applyAction, emptyCampaign } from "./apply.ts";
import { Authority } from "./authority.ts";
import { memoryStore } from "./memory-store.ts";
import { pathOf } from "./things.ts";

const define = commandsFor();
const PACK = { id: "darts", game: "darts", title: "Darts", base: "darts" };

/** The least game that will do: a throw scores a d6, and a bonus may be added after it. */
const darts = {
  id: "darts",
  packNames: ["darts"],
  options: [],
  setpieces: {},
  unplayed: { score: 0 },
  sheet: () => ({}),
  playSchema: () => z.unknown(),
  read: (data) => ok({ name: "", ...data }),
  apply: ({ score }, { points }) => ({ score: score + points }),
  commands: {
    throw: define({
      input: () => z.strictObject({ character: z.string(), bonus: z.optional(z.int()), wind: z.optional(z.int()) }),
      allows: ownCharacter,
      amendable: ["bonus", "wind"],
      allowsAmend: (key, input, seat, campaign) => key === "bonus" && ownCharacter(input, seat, campaign),
      decide({ character, bonus = 0, wind = 0 }, { dice }) {
        const points = dice.faces({ label: "Dart", sides: 6 })[0] + bonus - wind;
        return ok({ text: `${character} scored ${points}`, events: played(character, [{ type: "scored", points }]) });
      },
    }),
    size: define({
      input: () => z.strictObject({ character: z.string() }),
      decide({ character }, { dice }) {
        const [face] = dice.faces({ label: "Sizing up", sides: 6, hidden: true });
        return ok({ text: `Sized up: ${face}`, events: [], about: [`characters/${character}`], audience: [] });
      },
    }),
  },
};

async function table(store = memoryStore()) {
  const world = { store, random: seededRandom(1), now: () => 0 };
  const authority = await Authority.found("pub", world, darts, { name: "Pub", game: "darts", options: {} }, PACK);
  let sent = 0;
  const send = (command, { seat = GM, id = `c${++sent}`, ...rest } = {}) =>
    authority.send(seat, { id, command, ...rest });
  await send({ type: "seat", name: "Ann" }, { id: "ann" });
  const ann = authority.campaign.seats.ann;
  await send({ type: "create" }, { id: "a", seat: ann });
  await send({ type: "create" }, { id: "b" });
  return { authority, send, ann, store, score: (id) => authority.campaign.characters[id].play.score };
}

const codeOf = (result) => result.problems?.[0].code;

test("a command sent twice acts once, at the same moment or later", async () => {
  const { send, score } = await table();
  const again = () => send({ type: "throw", character: "a" }, { id: "once", dice: [4] });
  const [, first, second] = await Promise.all([send({ type: "throw", character: "b" }), again(), again()]);
  expect(second).toEqual(first);
  expect(await again()).toEqual(first);
  expect(score("a")).toBe(4);
});

test("nothing shows before it is stored, and a failed commit changes nothing", async () => {
  const store = memoryStore();
  const { authority, send, score } = await table(store);
  const updates = [];
  authority.follow(GM, (update) => updates.push(update));
  const { commit } = store;
  store.commit = () => Promise.reject(new Error("The disk is full."));
  const refused = await send({ type: "throw", character: "a" }, { id: "retried", dice: [4] });
  expect(refused.problems).toMatchObject([{ code: "not-saved", message: expect.stringContaining("disk is full") }]);
  expect([score("a"), updates]).toEqual([0, []]);
  store.commit = commit;
  await send({ type: "throw", character: "a" }, { id: "retried", dice: [4] });
  expect([score("a"), updates.length]).toEqual([4, 1]);
});

test("undo goes further back each time, and only on the thing in view", async () => {
  const { send, score } = await table();
  for (const [character, face] of [
    ["a", 1],
    ["a", 2],
    ["b", 6],
  ])
    await send({ type: "throw", character }, { dice: [face] });
  await send({ type: "undo", about: "characters/a" });
  expect([score("a"), score("b")]).toEqual([1, 6]);
  await send({ type: "undo", about: "characters/a" });
  expect([score("a"), score("b")]).toEqual([0, 6]);
});

test("undo is refused while a later action stands on the same thing, and names it", async () => {
  const { send } = await table();
  await send({ type: "throw", character: "a" }, { id: "first", dice: [1] });
  await send({ type: "throw", character: "a" }, { dice: [5] });
  const refused = await send({ type: "undo", action: "first" });
  expect(refused.problems).toMatchObject([{ code: "in-the-way", message: expect.stringContaining("a scored 5") }]);
  await send({ type: "undo" });
  expect((await send({ type: "undo", action: "first" })).ok).toBe(true);
  expect(codeOf(await send({ type: "undo", action: "first" }))).toBe("undone");
});

test("redo puts back the same roll, once", async () => {
  const { send, score } = await table();
  await send({ type: "throw", character: "a" }, { dice: [3] });
  await send({ type: "undo" }, { id: "undoing" });
  await send({ type: "redo", action: "undoing" });
  expect(score("a")).toBe(3);
  expect(codeOf(await send({ type: "redo", action: "undoing" }))).toBe("in-the-way");
});

test("an amendment replaces the outcome and keeps the faces, and undoing it brings the first back", async () => {
  const { send, score, ann } = await table();
  await send({ type: "throw", character: "a" }, { id: "roll", seat: ann, dice: [3] });
  const amended = await send({ type: "amend", action: "roll", with: { bonus: 10 } }, { id: "more", seat: ann });
  expect([score("a"), amended.value.thrown[0].faces]).toEqual([13, [3]]);
  await send({ type: "amend", action: "more", with: { wind: 1 } });
  expect(score("a")).toBe(12);
  expect(codeOf(await send({ type: "amend", action: "roll", with: { bonus: 20 } }))).toBe("in-the-way");
  await send({ type: "undo" });
  await send({ type: "undo" });
  expect(score("a")).toBe(3);
});

test("an amendment passes over what its sender never read of, and keeps it", async () => {
  const { authority, send, score, ann, store } = await table();
  const concept = () => authority.campaign.characters.a.choices.concept;
  await send({ type: "throw", character: "a" }, { id: "roll", seat: ann, dice: [3] });
  await send({ type: "edit", character: "a", edits: [{ path: ["concept"], value: "Left-handed" }] });
  await send({ type: "amend", action: "roll", with: { bonus: 10 } }, { id: "more", seat: ann });
  await send({ type: "amend", action: "more", with: { bonus: 20 } }, { seat: ann });
  expect([score("a"), concept()]).toEqual([23, "Left-handed"]);
  const history = (await store.actions("pub", { limit: 99 })).reverse();
  const blank = emptyCampaign(authority.campaign.settings, PACK);
  expect(history.reduce((state, action) => applyAction(darts, state, action), blank)).toEqual(authority.campaign);
  for (const left of [
    [13, "Left-handed"],
    [3, "Left-handed"],
    [3, undefined],
    [0, undefined],
  ]) {
    await send({ type: "undo" });
    expect([score("a"), concept()]).toEqual(left);
  }
});

test("a player who amends the game master's command still reads only their own keys of it", async () => {
  const { send, ann } = await table();
  await send({ type: "throw", character: "a", wind: 2 }, { id: "roll" });
  const amended = await send({ type: "amend", action: "roll", with: { bonus: 1 } }, { seat: ann });
  expect(amended.value.command).toEqual({ type: "throw", character: "a", bonus: 1 });
});

test("a roll that touched nothing is undone only once", async () => {
  const { send } = await table();
  await send({ type: "roll", notation: "d6" }, { id: "roll" });
  expect((await send({ type: "undo", action: "roll" })).ok).toBe(true);
  expect(codeOf(await send({ type: "undo", action: "roll" }))).toBe("undone");
});

test("a player cannot undo a roll, amend what is the game master's, or act for another", async () => {
  const { send, ann } = await table();
  await send({ type: "throw", character: "a" }, { id: "roll", seat: ann });
  await send({ type: "throw", character: "b" }, { id: "other" });
  for (const command of [
    { type: "undo", action: "roll" },
    { type: "amend", action: "roll", with: { wind: -9 } },
    { type: "amend", action: "other", with: { bonus: 1 } },
    { type: "throw", character: "b" },
  ]) {
    expect(codeOf(await send(command, { seat: ann }))).toBe("not-allowed");
  }
});

test("a player reads only the keys of the game master's command that players may amend", async () => {
  const { authority, send, ann } = await table();
  await send({ type: "throw", character: "a", bonus: 1, wind: 2 });
  expect((await authority.log(ann, { limit: 1 }))[0].command).toEqual({ type: "throw", character: "a", bonus: 1 });
});

test("a secret roll does not give itself away by blocking a player, until it is revealed", async () => {
  const { authority, send, ann, score } = await table();
  await send({ type: "throw", character: "a" }, { id: "roll", seat: ann, dice: [2] });
  await send({ type: "size", character: "a" }, { id: "secret", dice: [6] });
  await send({ type: "amend", action: "roll", with: { bonus: 1 } }, { seat: ann });
  expect(score("a")).toBe(3);
  expect(JSON.stringify(await authority.log(ann, { limit: 99 }))).not.toContain("Siz");
  await send({ type: "reveal", action: "secret" });
  expect(await authority.log(ann, { limit: 1 })).toMatchObject([
    { text: "Revealed: Sized up: 6", thrown: [{ faces: [6] }] },
  ]);
});

test("where real dice are forbidden, a player's are refused and never asked for", async () => {
  const { send, ann } = await table();
  await send({ type: "real-dice", allowed: false });
  const command = { type: "throw", character: "a" };
  expect(codeOf(await send(command, { seat: ann, dice: [6] }))).toBe("rolled-only");
  expect((await send(command, { seat: ann, prompt: true })).value.thrown[0].typed).toBeUndefined();
  expect((await send(command, { dice: [6] })).value.thrown[0].typed).toBe(true);
});

test("a whisper reaches only those whom it names", async () => {
  const { authority, send, ann } = await table();
  await send({ type: "seat", name: "Bo" }, { id: "bo" });
  await send({ type: "whisper", to: ["ann"], text: "Bo lies" });
  await send({ type: "whisper", text: "I know" }, { seat: ann });
  const heardBy = async (seat) =>
    (await authority.log(seat, { limit: 99 })).filter(({ type }) => type === "whisper").length;
  expect([await heardBy(GM), await heardBy(ann), await heardBy(authority.campaign.seats.bo)]).toEqual([2, 2, 0]);
});

test("a player claims only a free character, and a removed seat frees its own", async () => {
  const { authority, send, ann } = await table();
  await send({ type: "seat", name: "Bo" }, { id: "bo" });
  const { bo } = authority.campaign.seats;
  const claims = [ann, bo].map((seat) => send({ type: "assign", character: "b", seat: seat.id }, { seat }));
  expect((await Promise.all(claims)).map(codeOf)).toEqual([undefined, "not-allowed"]);
  await send({ type: "unseat", seat: "ann" });
  expect((await send({ type: "assign", character: "a", seat: "bo" }, { seat: bo })).ok).toBe(true);
  expect(codeOf(await send({ type: "seat", name: " bo " }))).toBe("name-taken");
});

test("after any commands, the history, the store and a follower agree, and undoing everything gives the start", async () => {
  const character = fc.constantFrom("a", "b");
  const earlier = fc.nat(20).map((place) => `s${place}`);
  const command = fc.oneof(
    fc.record({ type: fc.constantFrom("throw", "size"), character }),
    fc.record({ type: fc.constant("edit"), character, edits: fc.string().map((value) => [{ path: ["name"], value }]) }),
    fc.record({ type: fc.constant("amend"), action: earlier, with: fc.record({ bonus: fc.nat(9) }) }),
    fc.record({ type: fc.constantFrom("undo", "redo"), action: earlier }),
    fc.constant({ type: "undo", about: "characters/nobody" }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 10, maxLength: 40 }), async (commands) => {
      const { authority, send, store } = await table();
      const start = authority.campaign;
      let followed = authority.follow(GM, ({ patches }) => (followed = patched(followed, patches))).view;
      await Promise.all(commands.map((one, place) => send(one, { id: `s${place}` })));
      const blank = emptyCampaign(start.settings, PACK);
      const history = (await store.actions("pub", { limit: 99 })).reverse();
      expect(history.reduce((state, action) => applyAction(darts, state, action), blank)).toEqual(authority.campaign);
      const things = (await store.things("pub")).map(({ key, json }) => ({
        path: pathOf(key),
        value: JSON.parse(json),
      }));
      expect(patched(blank, things)).toEqual(authority.campaign);
      expect(followed).toEqual(authority.campaign);
      while ((await send({ type: "undo" })).ok);
      expect(authority.campaign).toEqual(blank);
    }),
  );
});
