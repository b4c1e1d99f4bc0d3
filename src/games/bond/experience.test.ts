import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { REPORTER, SOLDIER, withAgent } from "../../../test/agents.ts";
import { sure } from "../../../test/results.ts";
import { GM } from "../../rules/campaign.ts";
import { personaOf } from "../../rules/game.ts";
import { game } from "./game.ts";
import { findOffer } from "./offers.ts";
import { PACKS } from "./pack.ts";
import { prospectOf } from "./prospects.ts";

async function inFunds(points = 10_000, choices = REPORTER) {
  const table = await withAgent(choices);
  await table.act({ type: "award", points });
  /** Buys it, and gives what it cost. */
  async function price(what) {
    const before = table.agent().experience;
    await table.act({ type: "spend", what });
    return before - table.agent().experience;
  }
  return { ...table, price, barred: (what) => table.refusal({ type: "spend", what }) };
}

describe("the end of a mission", () => {
  test.each([
    ["bond", "rookie", [750, 375, 93]],
    ["bond", "agent", [1000, 500, 125]],
    ["bond", "00", [2000, 1000, 250]],
    ["classified", "rookie", [875, 375, 0]],
    ["classified", "agent", [1000, 500, 125]],
    ["classified", "special-agent", [1500, 1000, 625]],
  ])("%s, %s: experience, 3 Fame, and a Hero Point for success", async (rules, rank, awards) => {
    const { act, agent } = await withAgent({ ...(rules === "bond" ? REPORTER : SOLDIER), rank });
    const figures = () => [agent().experience, agent().fame.value, agent().heroPoints.value];
    for (const [place, mission] of ["success", "partial", "failure"].entries()) {
      const before = figures();
      await act({ type: "award", mission });
      expect(figures().map((figure, which) => figure - before[which])).toEqual([awards[place], 3, place === 0 ? 1 : 0]);
    }
  });

  test("the GM may add or take away, but not below nothing", async () => {
    const { act, agent, refusal } = await withAgent();
    await act({ type: "award", mission: "success", points: -50, reason: "The embassy" });
    expect(agent().experience).toBe(700);
    expect((await refusal({ type: "award", points: -701 })).code).toBe("too-little-experience");
  });

  test("a draft is refused", async () => {
    const { refusal } = await withAgent({ ...REPORTER, height: undefined });
    expect((await refusal({ type: "award", mission: "success" })).code).toBe("draft");
  });
});

describe("spending", () => {
  test("a new skill is 100, a level 30 × the new one, a score 150 × the new one, and a point of Fame 100", async () => {
    const { price, agent } = await inFunds();
    expect([await price("Piloting"), await price("driving"), await price("DEX"), await price("fame")]).toEqual([
      100, 210, 1650, 100,
    ]);
    expect(agent()).toMatchObject({ characteristics: { Dexterity: { value: 11 } }, fame: { value: 36 }, legal: true });
    expect(agent().points.spent.value).toBe(3160);
  });

  test.each(["Piloting", "Driving", "Strength"])("%s rises once between missions", async (what) => {
    const { price, barred, act } = await inFunds();
    await price(what);
    await act({ type: "award", points: 500 });
    expect((await barred(what)).message).toBe(
      `${what} has already risen since the last mission. It opens again when the next one ends.`,
    );
    await act({ type: "award", mission: "failure" });
    expect(await barred(what)).toBeUndefined();
  });

  test("a cap says what opens it, and the other bars say why", async () => {
    const characteristics = { ...REPORTER.characteristics, Strength: 15 };
    const { price, barred } = await inFunds(1700, {
      ...REPORTER,
      rank: "agent",
      characteristics,
      skills: { Stealth: 10 },
    });
    expect((await barred("Stealth")).message).toBe("Stealth is at its cap of 10. It opens when Willpower rises.");
    expect((await barred("Strength")).message).toBe("Strength is at its limit of 15.");
    expect((await barred("Photography")).code).toBe("fixed-skill");
    expect([await price("Willpower"), await price("Stealth")]).toEqual([1350, 330]);
    expect((await barred("Boating")).message).toBe("It costs 100: 80 more experience is needed.");
  });

  test("Fame stops at 0", async () => {
    const { act, barred, price } = await inFunds();
    await act({ type: "fame", points: -36, reason: "Reported dead" });
    await price("fame");
    expect((await barred("fame")).code).toBe("at-limit");
  });

  test("an offer says what it does to the odds, and what else it lifts", async () => {
    const { view } = await inFunds(1, {
      ...REPORTER,
      rank: "agent",
      characteristics: { ...REPORTER.characteristics, Perception: 13 },
    });
    const [agent, pack] = [view().characters.a, PACKS.bond()];
    const { odds, lifts, derived } = prospectOf(agent, sure(findOffer(agent, { what: "Dexterity" }, pack)), pack);
    expect([odds.before.failure, odds.after.failure].map(String)).toEqual(["1/2", "9/20"]);
    expect(lifts).toEqual(["Driving", "Fire Combat"]);
    expect(derived).toEqual([{ name: "Speed", before: 2, after: 3 }]);
  });
});

test.each([
  ["rookie", 123, "agent", 0],
  ["agent", 249, "00", 20],
])("a %s at %i is promoted two levels later, and never falls", async (rank, total, next, fame) => {
  const { act, agent, price } = await inFunds(1000, { ...REPORTER, rank });
  // The reporter stands at 69, with Strength 8.
  await act({ type: "overrule", what: "Strength", value: total - 61, reason: "A test" });
  await price("Boating");
  expect(agent().rank).toBe(rank);
  await price("Riding");
  expect(agent()).toMatchObject({ rank: next, fame: { value: 37 + fame } });
  await act({ type: "overrule", what: "Strength" });
  await act({ type: "award", mission: "success" });
  expect(agent().rank).toBe(next);
});

test("new prices leave a veteran's creation as it was paid for", async () => {
  const { send, agent } = await inFunds();
  await send({
    type: "change-rules",
    changes: { skillCosts: { level: 40 }, ranks: { list: { rookie: { points: 100 } } } },
  });
  expect(agent()).toMatchObject({ legal: true, points: { budget: { value: 3165 }, spent: { value: 3160 } } });
});

test("an overrule shows in the sum with its reason, and experience still moves the value", async () => {
  const { act, agent, price } = await inFunds();
  await act({ type: "overrule", what: "Driving", value: 9, reason: "A month at Silverstone" });
  expect(await price("Driving")).toBe(300);
  const { chance } = agent().skills.find(({ name }) => name === "Driving");
  expect(chance.value).toBe(20);
  expect(chance.steps.at(-1)).toEqual({ label: "The GM's overrule: A month at Silverstone", figure: 3 });
});

test("after any commands the balance is earned less spent, replay agrees, and undo returns to the start", async () => {
  const bought = ["Driving", "Boating", "Strength", "fame", "Smoke Cigars", "Cipher Compact", "Fiat 500"];
  const command = fc.oneof(
    fc.record({ type: fc.constant("award"), mission: fc.constantFrom("success", "partial", "failure") }),
    fc.record({ type: fc.constant("award"), points: fc.integer({ min: -500, max: 2000 }) }),
    { weight: 4, arbitrary: fc.record({ type: fc.constant("spend"), what: fc.constantFrom(...bought) }) },
    fc.record({
      type: fc.constant("task"),
      skill: fc.constant("Stealth"),
      heroPoints: fc.nat(2),
      using: fc.subarray(["Smoke Cigars"]),
    }),
    fc.constantFrom(
      { type: "scar", text: "Left cheek" },
      { type: "gear", name: "Camera", count: 1 },
      { type: "gear", name: "Walther PPK", count: -1 },
      { type: "overrule", what: "Speed", value: 3, reason: "Drugged" },
      { type: "hero-points", points: -1 },
    ),
  );
  const holds = fc.asyncProperty(
    fc.constantFrom(REPORTER, SOLDIER),
    fc.array(command, { maxLength: 30, size: "max" }),
    async (choices, commands) => {
      const { attempt, view, agent, authority, send } = await withAgent(choices);
      const start = view().characters.a;
      let [balance, done] = [0, 0];
      for (const wish of commands) {
        const answer = await attempt({ ...wish, character: "a" });
        if (!answer.ok || !answer.value) continue;
        done++;
        for (const { event } of answer.value.played ?? []) {
          balance += event.type === "experience" ? event.points : -(event.price ?? 0);
        }
        expect(agent().experience).toBe(balance);
        expect(Math.min(balance, agent().heroPoints.value)).toBeGreaterThanOrEqual(0);
      }
      const dossier = JSON.parse(JSON.stringify(sure(await authority.dossier(GM, "a"))));
      expect(personaOf(game, dossier).play).toEqual(view().characters.a.play);
      for (; done > 0; done--) await send({ type: "undo" });
      expect(view().characters.a).toEqual(start);
    },
  );
  await fc.assert(holds, { numRuns: 30 });
});
