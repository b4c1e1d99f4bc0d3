import fc from "fast-check";
import { expect, test } from "vitest";
import { AGENT, campaignWith, ENGINEER, levels, SOLDIER } from "../../../../test/heroes.ts";
import { codeOf, sure } from "../../../../test/results.ts";
import { GM } from "../../../rules/campaign.ts";
import { personaOf } from "../../../rules/game.ts";

test("an agent who paid 3 for Linguistics-1 pays 1 for level 2, and gains a language", async () => {
  const { does, values } = await campaignWith(AGENT);
  await does("award", { points: 3 });
  await does("spend", { what: "linguistics", language: "Farsi" });
  expect(values()).toMatchObject({ legal: true, experience: 2, languages: ["English", "French", "Mandarin", "Farsi"] });
  expect(levels(values()).Linguistics).toBe(2);
  await does("learn-language", { language: "Hindi", instead: "Farsi" });
  expect(values().languages.slice(3)).toEqual(["Hindi"]);
});

test("every skill is primary in play, a new one starts at 1, and DPV follows Melee", async () => {
  const { does, tries, values } = await campaignWith(SOLDIER);
  await does("award", { mission: "success" });
  await does("spend", { what: "Medical" });
  await does("spend", { what: "Melee" });
  expect(levels(values())).toMatchObject({ Medical: 1, Melee: 3 });
  expect(values()).toMatchObject({ experience: 0, unarmedDpv: 0.5 });
  expect(codeOf(await tries("spend", { what: "Melee" }))).toBe("too-little-experience");
  expect(codeOf(await tries("spend", { what: "STR" }))).toBe("not-a-skill");
  expect(codeOf(await tries("award", { points: -1 }))).toBe("too-little-experience");
});

test("a draft cannot begin play by earning or buying", async () => {
  const { tries } = await campaignWith({ ...SOLDIER, training: {} });
  expect(codeOf(await tries("award", { points: 1 }))).toBe("draft");
  expect(codeOf(await tries("buy", { item: "Knife" }))).toBe("draft");
});

test("load and Initiative follow stowing, wearing, buying and selling at once", async () => {
  const { does, tries, values } = await campaignWith(ENGINEER);
  await does("place", { item: "tool kit", place: "stowed" });
  expect(values()).toMatchObject({ loadKg: 9.5, encumbered: false, initiative: 5 });
  await does("place", { item: "Breastplate", place: "carried" });
  expect(values()).toMatchObject({ loadKg: 9.5, initiative: 6 });
  await does("buy", { item: "Medkit", count: 3 });
  expect(values()).toMatchObject({ money: 10_405, loadKg: 12.5, initiative: 4 });
  await does("sell", { item: "Medkit" });
  await does("sell", { item: "Spare fuses", count: 2 });
  await does("sell", { item: "Breastplate" });
  expect(values()).toMatchObject({ money: 10_665, loadKg: 2.5 });
  expect(codeOf(await tries("sell", { item: "Medkit", count: 3 }))).toBe("too-few");
  expect(codeOf(await tries("buy", { item: "Plasma gun", count: 7 }))).toBe("too-little-money");
  await does("buy", { item: "Breastplate" });
  expect(values()).toMatchObject({ money: 10_645, loadKg: 10.5, initiative: 5 });
});

test("money is told in the campaign's currency, and a player cannot make any", async () => {
  const { send, attempt, seat } = await campaignWith(SOLDIER);
  const ann = await seat("Ann");
  await send({ type: "create", choices: AGENT }, { id: "own", seat: ann });
  await send({ type: "set-option", key: "currency", value: "Livres" });
  const asAnn = (command) => attempt({ character: "own", ...command }, { seat: ann });
  expect(sure(await asAnn({ type: "buy", item: "Plasma gun" }))?.text).toBe("Zoë bought Plasma gun for 1,600 Livres");
  for (const command of [
    { type: "money", amount: 5 },
    { type: "buy", item: "Knife", price: 0 },
    { type: "sell", item: "Plasma gun", price: 9000 },
    { type: "overrule", value: "Strength", to: 20, reason: "Why not" },
    { type: "buy", item: "Knife", character: "hero" },
  ]) {
    expect(codeOf(await asAnn(command))).toBe("not-allowed");
  }
});

test("the Director changes a value with a reason, and all that rests on it follows", async () => {
  const { does, tries, values } = await campaignWith(SOLDIER);
  expect(codeOf(await tries("overrule", { value: "STR", to: 17 }))).toBe("no-reason");
  await does("overrule", { value: "STR", to: 17, reason: "A high-gravity childhood" });
  await does("overrule", { value: "Pilot", to: 0, reason: "Lessons" });
  expect(values()).toMatchObject({ legal: true, massKg: 101, lifeLevel: 10, carryKg: 68, unarmedDpv: 0.6 });
  expect(values().overrules[0]).toMatchObject({ title: "Strength", by: 5, reason: "A high-gravity childhood" });
  expect(levels(values()).Pilot).toBe(0);
  await does("overrule", { value: "Strength" });
  expect(values().massKg).toBe(86);
});

const item = fc.constantFrom("Knife", "Breastplate", "Tool kit", "Spare fuses");
const skill = fc.constantFrom("Melee", "Linguistics", "Medical");
const type = (name, keys) => fc.record({ type: fc.constant(name), ...keys });
const command = fc.oneof(
  type("award", { points: fc.integer({ min: -2, max: 4 }) }),
  type("spend", { what: skill }),
  type("task", { skill }),
  type("buy", { item, count: fc.integer({ min: 1, max: 400 }) }),
  type("sell", { item, count: fc.integer({ min: 1, max: 3 }) }),
  type("place", { item, place: fc.constantFrom("worn", "carried", "stowed") }),
  type("money", { amount: fc.integer({ min: -9000, max: 500 }) }),
  type("overrule", { value: fc.constantFrom("STR", "Melee", "Cool"), to: fc.nat(9), reason: fc.constant("So") }),
);

test("after any commands the ledger balances, replay agrees, and undoing all gives the start", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(command, { maxLength: 30, size: "max" }), async (commands) => {
      const { tries, send, values, view, authority } = await campaignWith(ENGINEER);
      const start = view();
      let [done, balance] = [0, 0];
      for (const { type, ...keys } of commands as { type: string; points?: number }[]) {
        if (!(await tries(type, keys)).ok) continue;
        done++;
        balance += type === "spend" ? -1 : (keys.points ?? 0);
      }
      expect(values().experience).toBe(balance);
      expect(Math.min(balance, values().money, values().loadKg)).toBeGreaterThanOrEqual(0);
      const saved = JSON.parse(JSON.stringify(sure(await authority.dossier(GM, "hero"))));
      expect(personaOf(authority.game, saved).play).toEqual(view().characters.hero.play);
      for (; done > 0; done--) await send({ type: "undo" });
      expect(view()).toEqual(start);
    }),
    { numRuns: 60 },
  );
});
