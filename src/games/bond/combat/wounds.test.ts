import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sure } from "../../../../test/results.ts";
import { Chance } from "../../../dice/chance.ts";
import { combatant } from "../../../rules/fight/fight.ts";
import { game } from "../game.ts";
import { PACKS } from "../pack.ts";
import { attackOdds } from "./attack-odds.ts";
import { rested } from "./healing.ts";
import { victimOf } from "./injury.ts";
import { planAttack } from "./plan.ts";
import { addedWound, blastHarm, fallHarm, harmOf } from "./wounds.ts";

const pack = PACKS.bond();
const SHORT = { "--": "none", ST: "stun", LW: "light", MW: "medium", HW: "heavy", IN: "incapacitated", KL: "killed" };
const row = (cells: string) => cells.split(" ").map((cell) => SHORT[cell]);
const CLASSES = [..."ABCDEFGHIJKL"];
const DAMAGE = [
  row("LW MW MW HW HW IN IN KL KL KL KL KL"),
  row("LW LW MW MW HW HW IN IN KL KL KL KL"),
  row("ST ST LW LW LW MW MW HW IN IN IN IN"),
  row("ST ST ST ST LW LW LW LW LW LW MW HW"),
];
const LEVELS = row("-- LW MW HW IN KL");
const ADDED = [row("MW HW IN IN"), row("HW IN IN KL"), row("IN IN KL KL"), row("IN KL KL KL")];

test.each(DAMAGE.flatMap((cells, at) => cells.map((harm, column) => [at + 1, CLASSES[column], harm])))(
  "Quality %i at Damage Class %s is %s",
  (quality, damageClass, harm) => expect(harmOf(quality, damageClass, pack)).toBe(harm),
);

test.each(ADDED.flatMap((cells, had) => cells.map((total, takes) => [LEVELS[had + 1], LEVELS[takes + 1], total])))(
  "%s and then %s is %s",
  (had, takes, total) => expect(addedWound(had, takes, pack)).toBe(total),
);

test.each(LEVELS)("to %s, a stun adds nothing and a fatal wound kills", (had) => {
  expect([addedWound(had, "stun", pack), addedWound(had, "killed", pack)]).toEqual([had, "killed"]);
  expect([addedWound("none", had, pack), addedWound("killed", had, pack)]).toEqual([had, "killed"]);
});

test.each(Object.entries({ H: "MW LW ST --", I: "HW MW LW ST", J: "IN HW MW ST", K: "KL IN HW LW", L: "KL KL IN LW" }))(
  "a blast of class %s gives %s",
  (damageClass, cells) => {
    const at = (...distances) => distances.map((feet) => blastHarm(damageClass, feet, pack));
    expect(at(10, 20, 30, 40)).toEqual(row(cells));
    expect(at(0, 11, 21, 31, 41)).toEqual(row(`${cells} --`));
  },
);

test("a fall's wound changes just past each height", () => {
  const falls = [10, 11, 20, 21, 60, 61, 150, 151, 250, 251].map((feet) => fallHarm(feet, pack));
  expect(falls).toEqual(row("-- LW LW MW MW HW HW IN IN KL"));
});

describe("healing", () => {
  test("takes a week a level, and odd days add up", () => {
    expect([6, 7, 20, 21].map((days) => rested({ wound: "heavy" }, days, false, pack).wound)).toEqual(
      row("HW MW LW --"),
    );
    expect(rested(rested({ wound: "heavy" }, 4, false, pack), 3, false, pack).wound).toBe("medium");
  });

  test("in a hospital takes three days a level, for two levels, however the days are split", () => {
    const after = (...stays) =>
      stays.reduce((health, days) => rested(health, days, true, pack), { wound: "incapacitated" }).wound;
    expect([after(2), after(3), after(6), after(12), after(13), after(3, 3, 3)]).toEqual(row("IN HW MW MW LW MW"));
  });
});

test("the armoury has over forty guns, and all but the thirteen reported ones are marked as ours", () => {
  const guns = Object.values(pack.weapons.list);
  expect(guns.length).toBeGreaterThan(40);
  expect(guns.filter(({ origin }) => origin !== "default")).toHaveLength(13);
  for (const { close, long, burst, rounds } of guns) {
    expect(close < long[0] && long[0] < long[1] && (burst?.rounds ?? 1) <= rounds).toBe(true);
  }
});

test("an attack's odds equal a count over every face", () => {
  const score = fc.integer({ min: 1, max: 15 });
  const attacks = fc.record({
    scores: fc.tuple(score, score, score),
    theirs: fc.tuple(fc.constantFrom(6, 13, 14, 15), score, score),
    level: fc.nat(17),
    weapon: fc.constantFrom(...Object.keys(pack.weapons.list), ...Array(12).fill("Unarmed"), "Knife", "Baton", "Sword"),
    range: fc.constantFrom("point-blank", "close", "normal", "long"),
    burst: fc.boolean(),
    called: fc.boolean(),
    modifier: fc.integer({ min: -4, max: 5 }),
    own: fc.nat(3),
    had: fc.nat(5),
    armour: fc.nat(4),
  });
  const who = ([str, dex, per], level, wound, gear) => {
    const skills = level > 0 ? { "Fire Combat": level, "Hand-to-Hand": level } : {};
    const data = { game: "bond", npc: true, characteristics: { str, dex, per, wil: 9, int: 9 }, skills, gear };
    return combatant(
      "x",
      { choices: sure(game.read(data, pack)), play: { ...game.unplayed, wound: LEVELS[wound] } },
      {},
    );
  };
  const clamp = (value, most) => Math.max(0, Math.min(most, value));
  fc.assert(
    fc.property(attacks, ({ scores, theirs, level, weapon, range, called, modifier, own, had, armour, ...wish }) => {
      const gun = pack.weapons.list[weapon];
      const mode = (wish.burst && gun?.burst) || gun;
      const [str, dex, per] = scores;
      const theirSpeed = [7, 15, 23].filter((top) => theirs[1] + theirs[2] > top).length;
      const [easier, harder] = { "point-blank": [2, 1], close: [1, 1], normal: [0, 0], long: [-1, -1] }[range];
      const steps = modifier - own - (level ? 0 : 3) + (gun ? mode.ease + easier - (called ? 2 : 0) : -theirSpeed);
      const chance = Math.floor(Math.min(30, (gun ? (dex + per) >> 1 : str) + level) * (clamp(5 + steps, 10) || 0.5));
      const bare = Number(str > 8) + Number(str > 13) + ["Unarmed", "Knife", "Baton", "Sword"].indexOf(weapon);
      const column = clamp(gun ? CLASSES.indexOf(mode.damageClass) + harder - (armour && armour + 1) : bare, 11);
      const mayShrug = theirs[0] >= 14 && had < 4 && (weapon === "Unarmed" || weapon === "Baton");
      const shrugTo = mayShrug ? theirs[0] * (5 - had) : 0;

      const ways = { ...Object.fromEntries(LEVELS.map((wound) => [wound, 0])), hit: 0, stun: 0 };
      for (let face = 1; face <= 100; face++) {
        const unit = Math.ceil(chance / 10);
        const quality = [unit, 2 * unit, Math.min(98, 5 * unit), 99].findIndex((top) => face <= top);
        const hits = face <= chance && face < (gun?.jam ?? 100);
        const harm = hits ? DAMAGE[quality][column] : "none";
        const dealt = hits ? clamp(Math.max(0, LEVELS.indexOf(harm)) + (gun && called ? 2 : 0), 5) : 0;
        for (let second = 1; second <= 100; second++) {
          const takes = clamp(dealt - (second <= shrugTo ? 2 : 0), 5);
          ways[!had || !takes || had === 5 || takes === 5 ? LEVELS[Math.max(had, takes)] : ADDED[had - 1][takes - 1]]++;
          ways.hit += Number(hits);
          ways.stun += Number(harm === "stun" && dealt === 0);
        }
      }

      const target = who(theirs, 0, had, armour ? [`Body Armour ${armour}`] : []);
      const keys = { weapon, range, modifier, burst: mode !== gun, situations: called ? ["called"] : [] };
      const { attack } = sure(planAttack(who(scores, level, own, []), target, keys, pack));
      const { odds, hit, stun } = attackOdds(attack, victimOf(target, pack), pack);
      const counted = Object.entries(ways).map(([key, count]) => [key, String(new Chance(BigInt(count), 10_000n))]);
      expect(JSON.parse(JSON.stringify({ ...odds, hit, stun }))).toEqual(Object.fromEntries(counted));
    }),
    { numRuns: 300 },
  );
});
