import { describe, expect, test } from "vitest";
import { codeOf } from "../../../../test/results.ts";
import { stage } from "../../../../test/stage.ts";
import { PACKS } from "../pack.ts";
import { mishapText } from "./mishap.ts";

/** Vogel pursues Nadia and Omar, at Medium range. Both drive a BMW 550i, so a bid of 3 is rolled against 60. */
async function chased({ pursuer = {}, quarry = {}, rules, ...rest } = {}) {
  const table = await stage({ rules });
  const sides = {
    pursuer: { crew: [{ character: "vogel" }], vehicle: "BMW 550i", ...pursuer },
    quarry: { crew: [{ character: "nadia" }, { character: "omar" }], vehicle: "BMW 550i", ...quarry },
  };
  await table.send({ type: "chase-start", ...sides, ...rest }, { id: "run" });
  const act = (type, keys, sending) => table.send({ type: `chase-${type}`, chase: "run", ...keys }, sending);
  return {
    ...table,
    act,
    refusal: async (type, keys, seat) =>
      codeOf(await table.attempt({ type: `chase-${type}`, chase: "run", ...keys }, { seat })),
    chase: (seat) => table.view(seat).setpieces.run,
    move: (side, manoeuvre, ...dice) => act("move", { side, manoeuvre }, { dice }),
    async settle(bid, first = "quarry") {
      await act("bid", { side: "quarry", bid });
      await act("order", { first });
    },
  };
}

describe("bidding", () => {
  test("each bid is lower than the last, a pass ends it, and the lowest bidder picks the order", async () => {
    const { act, refusal, chase, ann, bob } = await chased();
    expect(await refusal("bid", { side: "quarry", bid: 7 }, ann)).toBe("bad-bid");
    expect(await refusal("bid", { side: "quarry", bid: 4.5 }, ann)).toBe("bad-bid");
    expect(await refusal("bid", { side: "quarry", bid: 4 }, bob)).toBe("not-allowed");
    await act("bid", { side: "quarry", bid: 4 }, { seat: ann });
    expect(await refusal("bid", { side: "quarry", bid: 3 }, ann)).toBe("not-now");
    expect(await refusal("order", { first: "quarry" }, ann)).toBe("not-allowed");
    await act("bid", { side: "pursuer" });
    await act("order", { first: "pursuer" }, { seat: ann });
    expect(chase()).toMatchObject({ phase: "move", turn: "pursuer" });
  });

  test.each([
    ["bond", 60],
    ["classified", 120],
  ])("in %s, a pursuer outbid at 3 rolls against %i", async (rules, chance) => {
    const { settle, move } = await chased({ rules });
    await settle(3, "pursuer");
    expect((await move("pursuer", "pursue", 50)).report.rolls[0].successChance).toBe(chance);
  });

  test("the app underbids while it is sound, and a player can ask for its roll but not choose it", async () => {
    const { act, refusal, chase, ann, bob } = await chased({ pursuer: { auto: true } });
    await act("bid", { side: "quarry", bid: 4 }, { seat: ann });
    expect(chase().pursuer.bid).toBe(3);
    await act("bid", { side: "quarry" }, { seat: ann });
    expect(await refusal("move", { side: "pursuer", manoeuvre: "force" }, bob)).toBe("not-allowed");
    expect((await act("move", { side: "pursuer" }, { seat: bob })).text).toMatch(/^Vogel pursues at a bid of 3/);
  });
});

describe("manoeuvres", () => {
  test("Quality moves the range, and the quarry escapes past Extreme", async () => {
    const { settle, move, chase } = await chased();
    await settle(3);
    await move("quarry", "flee", 12);
    expect(chase()).toMatchObject({ range: 5, phase: "move" });
    await move("pursuer", "pursue", 60);
    expect(chase()).toMatchObject({ range: 4, round: 2, phase: "bid" });
    await settle(3);
    await move("quarry", "flee", 30);
    expect(chase()).toMatchObject({ phase: "ended", ending: "escaped" });
  });

  test.each([
    { vehicle: "BMW 550i", belts: true, damage: "heavy", wound: "light" },
    { vehicle: "BMW 550i", belts: false, damage: "heavy", wound: "medium" },
    { vehicle: "On foot", damage: "none", wound: "medium" },
    { vehicle: "Bell 407", belts: true, damage: "incapacitated", wound: "medium" },
  ])(
    "below the Redline, even a success can crash: $vehicle, belts $belts",
    async ({ vehicle, belts, damage, wound }) => {
      const { settle, move, chase, play } = await chased({ quarry: { vehicle, belts }, pursuer: { vehicle } });
      await settle(2);
      await move("quarry", "flee", 30, 91);
      expect([chase().quarry.damage, play("nadia").wound, play("omar").wound]).toEqual([damage, wound, wound]);
    },
  );

  test("night and damage count against the manoeuvre, and not the safety roll", async () => {
    const { act, settle, move } = await chased({ conditions: ["Night"] });
    await act("rule", { side: "quarry", damage: "light" });
    await settle(5);
    const { report } = await move("quarry", "flee", 46, 90);
    expect(report.rolls.map(({ successChance }) => successChance)).toEqual([45, 90]);
  });

  test.each([
    [45, "none"],
    [46, "medium"],
  ])("forced at Quality 3, a roll of %i leaves damage: %s", async (face, damage) => {
    const { settle, move, chase } = await chased({ range: 1 });
    await settle(4, "pursuer");
    await move("pursuer", "force", 40, face);
    expect(chase().quarry.damage).toBe(damage);
  });

  test.each([
    [60, { range: 1, phase: "move" }],
    [61, { ending: "escaped" }],
  ])("a quick turn at Quality 3, and Perception rolls %i", async (face, after) => {
    const { settle, move, chase } = await chased({ range: 3 });
    await settle(3);
    await move("quarry", "quick-turn", 30, face);
    expect(chase()).toMatchObject(after);
  });

  test.each([
    [45, 1],
    [46, 5],
  ])("a double back at Quality 2, matched with a roll of %i, leaves range %i", async (face, range) => {
    const { settle, move, chase } = await chased();
    await settle(3);
    await move("quarry", "double-back", 12);
    await move("pursuer", "double-back", face, ...(range === 5 ? [1] : []));
    expect(chase()).toMatchObject({ range, round: 2 });
  });

  test("a trick must be copied, and one barely made can stun", async () => {
    const { settle, move, chase, refusal } = await chased();
    await settle(3);
    await move("quarry", "trick", 60, 81, 4);
    expect(chase().quarry.crew[0].stunned).toBe(4);
    expect(await refusal("move", { side: "pursuer", manoeuvre: "pursue" })).toBe("not-open");
    await move("pursuer", "trick", 61, 45);
    expect(chase().ending).toBe("escaped");
  });

  test("a Hero Point turns a crash into a success on the same dice, and only its owner spends it", async () => {
    const { settle, move, chase, attempt, send, play, ann, bob } = await chased();
    await settle(3);
    const { id } = await move("quarry", "flee", 61, 99);
    expect(chase().quarry.damage).toBe("medium");
    const amend = { type: "amend", action: id, with: { hero: { "nadia:action": 1 } } };
    expect(codeOf(await attempt(amend, { seat: bob }))).toBe("not-allowed");
    await send(amend, { seat: ann });
    expect([chase().quarry.damage, chase().range, play("nadia").heroPoints]).toEqual(["none", 3, -1]);
  });

  test("oil costs the other side 3 steps, once, and runs out", async () => {
    const { act, settle, move, refusal, bob } = await chased({ quarry: { modifications: ["oil slick"] } });
    const oil = { side: "quarry", modification: "Oil Slick" };
    for (const chance of [45, 45, 90]) {
      if (chance === 45) await act("hinder", oil, { seat: bob });
      else expect(await refusal("hinder", oil)).toBe("used-up");
      await settle(5, "pursuer");
      expect((await move("pursuer", "pursue", 45)).report.rolls[0].successChance).toBe(chance);
      await move("quarry", "flee", 90);
    }
  });
});

describe("shooting", () => {
  // At Close range the PPK is rolled at 5 + 1 + 1 − 2 − 2, against 45, with Damage Class F.
  async function inRange() {
    const table = await chased({ range: 1 });
    await table.settle(3);
    await table.move("quarry", "flee", 61, 1);
    return table;
  }
  const shot = { character: "omar", weapon: "Walther PPK" };

  test("each person has one shot after the manoeuvre, and bodywork takes three steps from it", async () => {
    const { act, refusal, chase, bob } = await inRange();
    const { report } = await act("fire", shot, { dice: [5], seat: bob });
    expect([report.rolls[0].successChance, chase().pursuer.damage]).toEqual([45, "medium"]);
    expect(await refusal("fire", shot, bob)).toBe("no-shot");
    expect(await refusal("fire", { ...shot, character: "vogel" })).toBe("no-shot");
  });

  test("a driver in pain loses the manoeuvre, and keeps the wound in the fight that follows", async () => {
    const { act, chase, view, play } = await inRange();
    await act("fire", { ...shot, target: "vogel" }, { dice: [5, 31] });
    expect(chase()).toMatchObject({ round: 2, range: 1 });
    await act("close", { fight: true }, { id: "brawl" });
    expect(chase().over).toBe(true);
    expect(view().setpieces.brawl.fighters).toMatchObject({ vogel: { side: "opponents" }, omar: { side: "party" } });
    expect(play("vogel").wound).toBe("heavy");
  });

  test("a kill from a moving car brings its 5 Fame", async () => {
    const { act, play } = await inRange();
    await act("fire", { ...shot, target: "vogel" }, { dice: [5, 1] });
    expect([play("vogel").wound, play("omar").fame]).toEqual(["heavy", 0]);
    await act("fire", { ...shot, character: "nadia", target: "vogel" }, { dice: [5] });
    expect([play("vogel").wound, play("nadia").fame]).toEqual(["killed", 5]);
  });

  test("a jam puts the gun out of the chase", async () => {
    const { act, chase } = await inRange();
    expect((await act("fire", shot, { dice: [98] })).text).toContain("jams");
    expect(chase().quarry.crew[1].fired).toEqual({ "Walther PPK": 7 });
  });
});

test("a stranger who is sent up in a helicopter can fly it", async () => {
  const pursuer = { crew: [{ kind: "Guard", strength: "Seasoned" }], vehicle: "Bell 407 helicopter" };
  const { chase, view } = await chased({ pursuer });
  expect(view().characters[chase().pursuer.crew[0].character].choices.skills.Piloting).toBeGreaterThan(0);
});

test.each([
  ["On foot", "light", "no harm"],
  ["On foot", "heavy", "a medium wound"],
  ["Horse", "heavy", "badly hurt, and a medium wound"],
  ["BMW 550i", "medium", "medium damage"],
  ["BMW 550i", "heavy", "heavy damage, and a light wound"],
])("%s, with belts if it has them, a %s mishap means %s", (vehicle, severity, text) => {
  expect(mishapText(severity, { vehicle, belts: true }, PACKS.bond())).toBe(text);
});

test("the weather is bad or severe, and never both", async () => {
  const { refusal } = await chased();
  expect(await refusal("rule", { conditions: ["Bad weather", "Night"] })).toBeUndefined();
  expect(await refusal("rule", { conditions: ["Bad weather", "severe weather"] })).toBe("rival-conditions");
});

describe("what players know", () => {
  test("a tail on the agents is unknown to them until it is noticed", async () => {
    const { act, chase, log, ann, refusal } = await chased({ tail: true });
    await act("tail", {}, { dice: [8, 31] });
    expect(JSON.stringify([chase(ann), await log(ann)])).not.toMatch(/vogel|tail/i);
    expect(await refusal("stop", { side: "quarry" }, ann)).toBe("not-allowed");
    await act("tail", {}, { dice: [8, 30] });
    expect(chase(ann)).toMatchObject({ round: 1, phase: "bid" });
  });

  test("a follower who fails, and is not noticed, loses the trail", async () => {
    const { act, chase } = await chased({ tail: true });
    await act("tail", {}, { dice: [76, 100] });
    expect(chase().ending).toBe("escaped");
  });

  test("the opposition's dice, chances and unused gadgets stay with the game master", async () => {
    const { settle, move, chase, log, ann } = await chased({ pursuer: { modifications: ["Headlamp Rockets"] } });
    await settle(3, "pursuer");
    await move("pursuer", "pursue", 57);
    const entry = (await log(ann)).at(-1);
    expect(entry.report.rolls).toEqual([
      { mark: "vogel:action", character: "vogel", label: "Vogel: Pursue", quality: 4 },
    ]);
    expect(entry.thrown).toBeUndefined();
    expect(chase(ann).pursuer.modifications).toEqual([]);
  });
});

test("a chase whose driver has left the campaign ends at the next step", async () => {
  const { send, act, chase } = await chased();
  await send({ type: "delete", character: "vogel" });
  await act("bid", { side: "quarry" });
  expect(chase().ending).toBe("escaped");
});
