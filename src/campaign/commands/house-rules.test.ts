import { describe, expect, test } from "vitest";
import { AGENT, campaignWith, ENGINEER, SOLDIER } from "../../../test/heroes.ts";
import { codeOf, sure } from "../../../test/results.ts";
import { patched, valueAt } from "../../rules/data.ts";
import { houseOverlay, newerRules, withHouseRules, withNewerRules } from "../../rules/house-rules.ts";
import { Authority } from "../authority.ts";
import { effectsOf } from "../rule-change.ts";

const change = (changes) => ({ type: "change-rules", changes });
const SCOUT = { careers: { list: { Scout: { initial: { Recon: 1 }, primary: ["Tracking"] } } } };

test("a corrected figure is a house rule for that campaign, outlasts a restart, and can be undone", async () => {
  const { send, view, values, authority, store, shelf } = await campaignWith(SOLDIER);
  const start = view();
  const entry = await send(change({ mass: { baseKg: 64 } }));
  expect(entry?.text).toBe("Changed the rules (Mass, Base, kg): 50 → 64");
  expect(values()).toMatchObject({ massKg: 100, lifeLevel: 10 });
  expect(valueAt(view().pack, ["mass", "origin"])).toBe("house");
  const again = sure(await Authority.open(authority.id, { store, random: () => 1, now: () => 0 }));
  expect(again.campaign.pack).toEqual(view().pack);
  const other = sure(await shelf.open(sure(await shelf.found({ game: "2300ad", name: "Other" }))));
  expect(other.campaign.pack).toEqual(start.pack);
  await send({ type: "undo" });
  expect(view()).toEqual(start);
});

test("a figure that is put back has its own origin again", async () => {
  const { send, view } = await campaignWith(SOLDIER);
  const { pack } = view();
  await send(change({ fumble: { upTo: 2 } }));
  await send(change({ fumble: { upTo: 1 } }));
  expect(view().pack).toEqual(pack);

  const routine = (target) => send(change({ difficulties: { list: { Routine: { target } } } }));
  await routine(7);
  expect(valueAt(view().pack, ["difficulties", "list", "Routine"])).toEqual({ target: 7, origin: "house" });
  await routine(6);
  expect(view().pack).toEqual(pack);
});

test("past rolls and prices stay as they were, and new ones follow the change", async () => {
  const { send, does, values, log } = await campaignWith(SOLDIER);
  await does("award", { points: 5 });
  await does("spend", { what: "Recon" });
  await does("buy", { item: "Knife" });
  await does("task", { skill: "Recon" }, { dice: [3] });
  const [before, past] = [values(), await log()];
  await send(
    change({
      training: { prices: { related: 5 } },
      advancement: { pointsPerLevel: 3 },
      money: { start: 100 },
      weapons: { list: { Knife: { price: 99 }, "Assault rifle": { price: 9000 } } },
      difficulties: { list: { Routine: { target: 7 } } },
    }),
  );
  expect(values()).toEqual(before);
  expect((await log()).slice(0, -1)).toEqual(past);
  await does("spend", { what: "Recon" });
  await does("buy", { item: "Knife" });
  expect(values()).toMatchObject({ experience: 1, money: 11_715 - 10 - 99 });
  expect((await does("task", { skill: "Recon" }))?.report).toMatchObject({ target: 7 });
});

test("the preview names each character that is affected, and how", async () => {
  const {
    send,
    view,
    authority: { game },
  } = await campaignWith(SOLDIER);
  await send({ type: "create", choices: ENGINEER });
  await send({ type: "create", choices: AGENT });
  const preview = (changes) =>
    Object.fromEntries(
      effectsOf(game, view(), sure(withHouseRules(game, view().pack, changes))).map(({ name, lines }) => [name, lines]),
    );
  expect(preview({ armour: { list: { Breastplate: { kg: 2 } } } })).toEqual({
    Pavel: ["Initiative 3 → 5", "Load 14.5 → 8.5", "Encumbered yes → no", "Breastplate, kg 8 → 2"],
  });
  expect(preview({ weapons: { list: { "Assault rifle": { dpv: 2 } } } })).toEqual({
    Ilse: ["Has Assault rifle, which changes from now on."],
  });
  expect(preview({ training: { prices: { other: 4 } } })).toEqual({
    Zoë: [expect.stringContaining("costs 7 of 6"), "Becomes a draft again."],
  });
  expect(preview({ difficulties: { list: { Difficult: { target: 11 } } } }).Ilse).toEqual([
    "Combat Rifle (Difficulty: Difficult) 40% → 30%",
  ]);
  expect(preview(SCOUT)).toEqual({});
});

test("what a character uses cannot leave the rules, by a change or by Undo", async () => {
  const { send, attempt, does } = await campaignWith(SOLDIER);
  expect(await attempt(change({ gear: { list: { Communicator: null } }, filmKit: { gear: [] } }))).toMatchObject({
    problems: [{ code: "in-use", message: expect.stringContaining("Ilse") }],
  });
  expect((await send(change(SCOUT), { id: "scout" }))?.text).toBe("Added to the rules: Careers, Scout");
  await does("edit", { edits: [{ path: ["career"], value: "scout" }] });
  expect(codeOf(await attempt({ type: "undo", action: "scout" }))).toBe("in-use");
  await send({ type: "undo" });
  await send({ type: "undo", action: "scout" });
});

test.each([
  [
    { careers: { list: { Scout: { initial: { Recoon: 1 }, primary: [] } } } },
    "careers.list.Scout.initial.Recoon",
    /no skill.*"Recon"/,
  ],
  [{ skills: { list: { Melee: null } } }, "background.skills.6", /"Melee", which is no skill/],
  [{ gear: { list: { knife: { kg: 1, price: 1 } } } }, "gear.list.knife", /under weapons too/],
  [{ weapons: { list: { Knife: { dpv: 0.25 } } } }, "weapons.list.Knife.dpv", /whole tenths/],
  [{ pointBuy: { points: 200 } }, "pointBuy.points", /from 7 to 140/],
  [{ skills: { list: { constructor: {} } } }, "skills.list", /reserved/],
  [{ skills: { list: { Strength: {} } } }, "skills.list.Strength", /the characteristic Strength/],
  [{ skills: { list: { Diving: { aliases: ["swim"] } } } }, "skills.list.Diving", /from Swimming/],
  [{ id: "mine" }, "id", /no rule "id"/],
  [{ mass: null }, "mass", /missing/],
])("a bad change gets its place and cause, and harms nothing: %j", async (changes, path, cause) => {
  const { attempt, view } = await campaignWith(SOLDIER);
  const before = view();
  const result = await attempt(change(changes));
  const problem = result.ok ? undefined : result.problems[0];
  expect([problem?.path.join("."), problem?.message]).toEqual([path, expect.stringMatching(cause)]);
  expect(view()).toBe(before);
});

test("a campaign holds a thousand changes, and no more", async () => {
  const { send, attempt } = await campaignWith(SOLDIER);
  const list = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`Crate ${at}`, { kg: 1, price: at }]));
  await send(change({ gear: { list } }));
  expect(codeOf(await attempt(change({ cool: { level: 7 } })))).toBe("too-many-changes");
});

test("only the game master changes the rules", async () => {
  const { attempt, seat } = await campaignWith(SOLDIER);
  expect(codeOf(await attempt(change(SCOUT), { seat: await seat("Ann") }))).toBe("not-allowed");
});

describe("a campaign whose copy of the rules is from an earlier release", () => {
  async function older() {
    const { authority, store, view } = await campaignWith(SOLDIER);
    const pack = patched(view().pack, [
      { path: ["mass", "kgPerStrength"], value: 2 },
      { path: ["gear", "list", "Medkit"] },
      { path: ["initiative", "encumberedPenalty"] },
      { path: ["haste"] },
    ]);
    await store.commit(authority.id, [], [{ key: "pack", json: JSON.stringify(pack) }]);
    const opened = sure(await Authority.open(authority.id, { store, random: () => 1, now: () => 0 }));
    const send = async (id, command) => sure(await opened.send({ id: "gm", name: "GM", role: "gm" }, { id, command }));
    await send("house", change({ mass: { baseKg: 60 } }));
    return { opened, send, game: opened.game };
  }

  test("keeps it, and does not take its age for a house rule", async () => {
    const { opened, game } = await older();
    expect(newerRules(game, opened.campaign.pack)).toEqual(["mass", "gear"]);
    expect(houseOverlay(game, opened.campaign.pack)).toEqual({ mass: { baseKg: 60 } });
    const newer = sure(withNewerRules(game, opened.campaign.pack));
    expect(effectsOf(game, opened.campaign, newer)[0].lines).toContain("Mass 84 → 96");
  });

  test("takes the newer rules when asked, and keeps its house rules", async () => {
    const { opened, send, game } = await older();
    await send("update", { type: "update-rules" });
    expect(opened.campaign.pack).toMatchObject({
      mass: { baseKg: 60, kgPerStrength: 3, origin: "house" },
      gear: { list: { Medkit: { kg: 1 } } },
    });
    expect(newerRules(game, opened.campaign.pack)).toEqual([]);
  });
});
