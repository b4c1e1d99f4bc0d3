import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fightOf, TROOPER } from "../../../../test/fights.ts";
import { heroSheet } from "../../../../test/heroes.ts";
import { sure } from "../../../../test/results.ts";
import { Chance } from "../../../dice/chance.ts";
import { PACK } from "../pack.ts";
import { findWeapon } from "./arms.ts";
import { attackOdds, prepareAttack } from "./attack.ts";

const duel = (hero = {}, foe = {}) =>
  fightOf("2300ad", { A: { ...TROOPER, ...hero }, B: { ...TROOPER, npc: true, ...foe } });
const AT_B = { fighter: "a", target: "b" };
const wounds = (fight, id = "b") => [fight.play(id).shock, fight.play(id).stun];
const order = (fight) => fight.seen().order.map(({ fighter, point }) => `${fighter}${point}`);

test("each acts at Initiative and at half of it, with load and armour counted, and Dexterity breaks ties", async () => {
  const fight = await fightOf("2300ad", {
    A: { ...TROOPER, gear: ["Breastplate", { name: "Anvil", kg: 40 }] },
    B: TROOPER,
    C: { ...TROOPER, characteristics: { ...TROOPER.characteristics, dex: 11 } },
  });
  expect(order(fight)).toEqual(["c6", "b6", "c3", "a3", "b3", "a1"]);
});

test("extras have the skill and Cool of their strength", async () => {
  const fight = await fightOf("2300ad", { A: TROOPER });
  const strengths = ["Green", "Experienced", "Veteran", "Elite"];
  await fight.does("fight-join", { fighters: strengths.map((strength) => ({ kind: "Guard", strength })) });
  const extras = Object.keys(fight.seen().fighters).slice(1);
  const points = extras.map((id) => fight.seen().order.find(({ fighter }) => fighter === id).point);
  expect(points).toEqual([3, 5, 7, 9]);
  for (const [level, fighter] of extras.entries()) {
    const { report } = await fight.does("attack", { fighter, target: "a" }, [1]);
    expect(report.working).toContain(`Sidearm +${level} against 6`);
  }
});

test.each([
  ["head", "Service pistol", [9, 1, 4], [8, 0], "Dead"],
  ["head", "Service pistol", [9, 1, 5], [1, 0], "1 Shock"],
  ["chest", "Assault rifle", [3, 2, 10], [8, 0], "Dead"],
  ["lower torso", "Hunting rifle", [3, 3, 7], [3, 0], "3 Shock"],
  ["lower torso", "Assault rifle", [3, 4, 1], [4, 0], "Unconscious,4 Shock"],
  ["lower torso", "Binary rifle", [3, 4, 1], [8, 0], "Dead"],
  ["right thigh", "Assault rifle", [3, 5, 1], [1, 0], "1 Shock,Knocked down"],
  ["left lower leg", "Light pistol", [10, 8, 3], [0, 1], "1 Stun"],
  ["head", "Unarmed", [4, 1, 1, 4], [0, 4], "Unconscious,4 Stun"],
  ["lower torso", "Club", [4, 1, 3, 6], [0, 3], "3 Stun"],
  ["left arm", "Knife", [4, 1, 10, 2], [1, 0], "1 Shock,Knocked down"],
])("a hit to the %s with %s on %j leaves %j", async (location, weapon, dice, after, conditions) => {
  const fight = await duel({ training: { ...TROOPER.training, Sidearm: 1 } });
  const { report } = await fight.does("attack", { ...AT_B, weapon }, dice);
  expect([report.location, wounds(fight), fight.conditions("b").join()]).toEqual([location, after, conditions]);
});

test.each([
  [3, 0, false, "3 Shock"],
  [2, 1, false, "2 Shock"],
  [2, 2, true, "Unconscious"],
  [0, 4, true, "Unconscious"],
  [7, 50, true, "Unconscious"],
  [8, 0, true, "Dead"],
])("at Consciousness 4 and Life 8, %i Shock and %i Stun: out is %s", async (shock, stun, out, first) => {
  const fight = await duel();
  await fight.does("hurt", { target: "b", shock, stun });
  expect([fight.seen().fighters.b.out, fight.conditions("b")[0]]).toEqual([out, first]);
});

test("armour that holds leaves 1 Stun, and players are told no figure of an opponent's", async () => {
  const fight = await duel({}, { gear: ["Breastplate", "Soft vest"] });
  const shot = await fight.does("attack", AT_B, [3, 2], fight.player);
  expect(wounds(fight)).toEqual([0, 1]);
  expect(shot.text).toBe("A hit B in the chest with the Assault rifle: the armour held");
  expect(fight.conditions("b", fight.player)).toEqual(["Dazed"]);
});

test("a block on 10 cancels a strike, and a surprise needs no roll", async () => {
  const fight = await duel();
  expect((await fight.does("attack", { ...AT_B, weapon: "unarmed" }, [4, 8])).report.result).toBe("blocked");
  await fight.next(2);
  const { thrown } = await fight.does("attack", { ...AT_B, surprise: true }, [3, 4]);
  expect([thrown.map(({ label }) => label), wounds(fight)]).toEqual([
    ["Hit location", "Effect"],
    [0, 2],
  ]);
});

test("being knocked down costs the next action, and no more", async () => {
  const fight = await duel();
  await fight.does("attack", AT_B, [3, 9, 1]);
  expect(await fight.tries("attack", AT_B)).toBe("hindered");
  await fight.next();
  expect(await fight.tries("attack", { fighter: "b", target: "a" })).toBe("hindered");
  await fight.next(2);
  expect(await fight.tries("attack", { fighter: "b", target: "a" })).toBe("accepted");
});

test("the fast combat switch rolls one die, and torso armour still counts", async () => {
  const fight = await duel({}, { gear: ["Soft vest"] });
  await fight.send({ type: "set-option", key: "fastCombat", value: true });
  const { thrown, report } = await fight.does("attack", AT_B, [3]);
  expect([thrown.length, report.location, wounds(fight)]).toEqual([1, "lower torso", [2, 0]]);
});

test("a gun runs empty and is reloaded, and one Undo takes back a shot whole", async () => {
  const fight = await duel({ gear: ["Hunting rifle"] });
  const before = fight.view();
  await fight.does("attack", AT_B, [3, 3, 1]);
  await fight.send({ type: "undo" });
  expect(fight.view()).toEqual(before);
  for (let left = 5; left > 0; left--) {
    await fight.does("attack", AT_B, [1]);
    await fight.next(2);
  }
  expect(await fight.tries("attack", AT_B)).toBe("empty");
  await fight.does("reload", { fighter: "a" });
  await fight.next(2);
  expect(await fight.tries("attack", AT_B)).toBe("accepted");
});

test("a player can always use bare hands", async () => {
  const fight = await fightOf("2300ad", { A: TROOPER, B: { ...TROOPER, npc: true } });
  expect(await fight.tries("attack", { fighter: "a", target: "b", weapon: "Unarmed" }, fight.player)).toBe("accepted");
});

test("the Director overrules a miss into a telling hit", async () => {
  const fight = await duel();
  await fight.amend(await fight.does("attack", AT_B, [1]), { overrule: { result: "lower torso" } });
  expect(wounds(fight)).toEqual([4, 0]);
});

describe("recovery", () => {
  test("First Aid removes 1 Shock, once for each fight, even after another hit", async () => {
    const fight = await duel();
    await fight.does("hurt", { target: "b", shock: 2 });
    await fight.does("first-aid", AT_B, [4]);
    await fight.next(2);
    await fight.does("first-aid", AT_B, [5]);
    await fight.next(2);
    expect(wounds(fight)).toEqual([1, 0]);
    await fight.does("hurt", { target: "b", shock: 1 });
    expect(await fight.tries("first-aid", AT_B)).toBe("no-first-aid");
  });

  test("an hour clears Stun, and Shock takes a week a point, or a day under care", async () => {
    const fight = await duel();
    await fight.send({ type: "hurt", target: "a", shock: 6, stun: 3 });
    const left = [];
    for (const keys of [{ days: 0 }, { days: 6 }, { days: 1 }, { days: 2, hospital: true }, {}]) {
      await fight.send({ type: "heal", target: "a", ...keys });
      left.push(wounds(fight, "a").join());
    }
    expect(left).toEqual(["6,0", "6,0", "5,0", "3,0", "0,0"]);
  });
});

test("an attack's odds equal a count over every face", () => {
  const level = fc.option(fc.nat(6), { nil: undefined });
  const attacks = fc.record({
    strengths: fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 20 })),
    levels: fc.tuple(level, level),
    name: fc.constantFrom(...Object.keys(PACK.weapons.list), "Unarmed", "Unarmed", "Club"),
    worn: fc.subarray(Object.keys(PACK.armour.list), { maxLength: 2 }),
    band: fc.nat(3),
    modifier: fc.integer({ min: -3, max: 9 }),
    flags: fc.record({ still: fc.boolean(), block: fc.boolean(), fast: fc.boolean(), surprise: fc.boolean() }),
    shock: fc.nat(1),
  });
  const sheet = (str, level, gear) => {
    const skills = level === undefined ? [] : ["Sidearm", "Combat Rifle", "Heavy Weapons", "Melee"];
    return heroSheet({
      npc: true,
      characteristics: { str },
      training: Object.fromEntries(skills.map((skill) => [skill, level])),
      gear,
    });
  };
  const PARTS = ["head", "chest", "lower torso", "lower torso", "legs", "legs", "legs", "legs", "arms", "arms"];
  const passes = (face, bonus, target) => face > 1 && (face === 10 ? 14 : face) + bonus >= target;
  fc.assert(
    fc.property(attacks, ({ strengths, levels: [own, theirs], name, worn, band, modifier, flags, shock }) => {
      const listed = PACK.weapons.list[name];
      const isGun = listed?.range !== undefined;
      const blunt = name === "Unarmed" || name === "Club";
      const bare = Math.max(1, Math.floor((strengths[0] + (own ?? 0)) / 3));
      const dpv = Math.round((listed?.dpv ?? 0) * 10) + (blunt ? bare : 0);
      const target = 6 + 4 * (Number(own === undefined) + (isGun ? band - Number(flags.still) : 0));
      const [awake, life] = [20, 10].map((kg) => Math.floor((50 + 3 * strengths[1]) / kg));
      const ways = { up: 0, unconscious: 0, dead: 0, hit: 0 };
      for (let faces = 0; faces < 10_000; faces++) {
        const [aim, guard, place, effect] = [1, 10, 100, 1000].map((unit) => (Math.floor(faces / unit) % 10) + 1);
        const isBlocked = !isGun && flags.block && passes(guard, theirs ?? 0, theirs === undefined ? 18 : 10);
        const hits = (!isGun && flags.surprise) || (passes(aim, (own ?? 0) + modifier, target) && !isBlocked);
        const part = flags.fast ? "lower torso" : PARTS[place - 1];
        const pieces = worn.map((piece) => PACK.armour.list[piece]).filter(({ covers }) => covers.includes(part));
        const net = dpv - Math.max(0, ...pieces.map(({ av }) => av * 10));
        const tells = flags.fast || effect <= net;
        const isLimb = part === "arms" || part === "legs";
        const dealt = net <= 0 || !tells || isLimb ? 1 : part === "lower torso" ? Math.ceil((4 * net) / 10) : 99;
        const isStun = net <= 0 || blunt || (isLimb && !tells);
        const total = shock + (hits ? dealt : 0);
        ways[!isStun && total >= life ? "dead" : total >= awake ? "unconscious" : "up"]++;
        ways.hit += Number(hits);
      }
      const range = ["close", "effective", "long", "extreme"][band];
      const manner = { weapon: sure(findWeapon(name, PACK)), range, modifier, ...flags };
      const attack = prepareAttack(sheet(strengths[0], own, []), sheet(strengths[1], theirs, worn), manner, PACK);
      const { odds, hit } = attackOdds(attack, { shock, stun: 0 }, PACK);
      const counted = Object.entries(ways).map(([key, count]) => [key, String(new Chance(BigInt(count), 10_000n))]);
      expect(JSON.parse(JSON.stringify({ ...odds, hit }))).toEqual(Object.fromEntries(counted));
    }),
    { numRuns: 120 },
  );
});
