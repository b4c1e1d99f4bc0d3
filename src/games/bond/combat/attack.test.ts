import { describe, expect, test } from "vitest";
import { fightOf, SPY } from "../../../../test/fights.ts";

const duel = (hero = {}, villain = {}, options = {}) =>
  fightOf("bond", { A: { ...SPY, ...hero }, B: { ...SPY, npc: true, ...villain } }, options);
const AT_B = { fighter: "a", target: "b" };
const AT_A = { fighter: "b", target: "a" };
const BARE = { ...AT_B, weapon: "unarmed" };
const offers = ({ report }) => report.offers.map(({ price, buys }) => `${price}: ${buys}`);

describe("points", () => {
  test("a Hero Point on a shot that landed leaves one wound, the better one", async () => {
    const fight = await duel();
    const shot = await fight.does("attack", AT_B, [60], fight.player);
    expect(offers(shot)).toEqual([
      "1 Hero Point: Medium wound",
      "2 Hero Points: Heavy wound",
      "3 Hero Points: Incapacitated",
    ]);
    const better = await fight.amend(shot, { heroPoints: 1 }, fight.player);
    expect([fight.play("b").wound, fight.play("a").heroPoints]).toEqual(["medium", -1]);
    expect(fight.stance("a").guns).toEqual({ "Beretta M9": { fired: 1 } });
    expect(offers(better)[0]).toBe("1 Hero Point: Heavy wound");
    await expect(fight.amend(better, { heroPoints: 0 }, fight.player)).rejects.toThrow("Your seat cannot");
  });

  test("a villain's Survival Points are offered to the GM alone, and worsen the shot", async () => {
    const fight = await duel({}, { survivalPoints: 1 });
    const shot = await fight.does("attack", AT_B, [5]);
    expect(offers(shot)).toEqual(["1 Survival Point: Heavy wound"]);
    expect(offers((await fight.log(fight.player)).at(-1))).toEqual([]);
    await expect(fight.amend(shot, { survivalPoints: 2 })).rejects.toThrow("cannot spend 2");
    await fight.amend(shot, { survivalPoints: 1 });
    expect([fight.play("b").wound, fight.play("a").heroPoints]).toEqual(["heavy", 0]);
  });

  test("a hero cuts a wound by a level a point, or bears the pain for one", async () => {
    const fight = await duel();
    const shot = await fight.does("attack", AT_A, [30, 90]);
    expect(offers(shot)).toEqual(["1 Hero Point: Light wound", "2 Hero Points: Unhurt", "1 Hero Point: Bear the pain"]);
    const cut = await fight.amend(shot, { cut: 1 }, fight.player);
    expect(fight.conditions("a")).toEqual(["Light wound", "In pain"]);
    await fight.amend(cut, { grit: true }, fight.player);
    expect([fight.conditions("a"), fight.play("a").heroPoints]).toEqual([["Light wound"], -2]);
  });
});

test("one Undo takes back the wound, the round fired and the Fame for the kill", async () => {
  const fight = await duel({ gear: ["S&W 640"] }, { role: "henchman" });
  const before = fight.view();
  await fight.does("attack", AT_B, [1]);
  expect([fight.play("b").wound, fight.play("a").fame]).toEqual(["killed", 10]);
  await fight.send({ type: "undo" });
  expect(fight.view()).toEqual(before);
});

test("the GM overrules a result, with a reason", async () => {
  const fight = await duel();
  const ruled = await fight.amend(await fight.does("attack", AT_B, [99]), {
    overrule: { result: "heavy", reason: "Ricochet" },
  });
  expect(fight.play("b").wound).toBe("heavy");
  expect(ruled.text).toContain("(overruled: Ricochet)");
  await fight.amend(ruled, { overrule: { result: "miss" } });
  expect(fight.play("b").wound).toBe("none");
});

describe("guns", () => {
  const MISS = { ...AT_B, modifier: -9 };

  test.each([
    [{ range: "point-blank" }, 140, "G"],
    [{ range: "long", silenced: true, through: "steel" }, 80, "A"],
    [{ situations: ["surprise", "lightCover", "heavyCover"] }, 100, "F"],
    [{ situations: ["called", "targetMoved"] }, 20, "F"],
    [{ weapon: "AK-74M", burst: true, range: "close" }, 120, "L"],
  ])("%j gives a Success Chance of %i and class %s", async (keys, chance, damageClass) => {
    const { report } = await (await duel()).does("attack", { ...AT_B, ...keys });
    expect(report.working).toMatch(new RegExp(`^Success Chance ${chance} .*Damage Class ${damageClass}`));
  });

  test("aiming, moving and a further target are counted without being asked for", async () => {
    const fight = await fightOf("bond", { A: SPY, B: { ...SPY, npc: true }, C: { ...SPY, npc: true } });
    await fight.does("aim", { fighter: "a" });
    expect(await fight.tries("attack", AT_B)).toBe("hindered");
    await fight.does("declare", { fighter: "b", dodging: true });
    await fight.next(3);
    await fight.does("declare", { fighter: "a", moving: true });
    const first = await fight.does("attack", AT_B, [90]);
    expect(first.report.working).toContain("Ease Factor 2 (Aimed +3, Firer moved −2, Target dodging −4)");
    const second = await fight.does("attack", { ...AT_B, target: "c" });
    expect(second.report.working).toContain("Ease Factor 5 (Aimed +3, Firer moved −2, Further target −1)");
  });

  test("attacks in a round equal Speed, up to the weapon's shots, and with no Speed come every other round", async () => {
    const slow = { characteristics: { ...SPY.characteristics, dex: 3, per: 4 } };
    for (const [hero, expected] of [
      [{}, [2, 2, 2]],
      [{ gear: ["S&W 640"] }, [1, 1, 1]],
      [slow, [1, 0, 1]],
    ]) {
      const fight = await fightOf("bond", { A: { ...SPY, ...hero }, B: { npc: true } });
      const made = [];
      for (let round = 0; round < 3; round++) {
        made.push(0);
        while ((await fight.attempt({ type: "attack", fight: "f", ...MISS }, { dice: [90] })).ok) made[round]++;
        await fight.next(2);
      }
      expect(made).toEqual(expected);
    }
  });

  test("bursts empty the magazine, the weapon is remembered, and reloading takes its rounds", async () => {
    const fight = await duel({ gear: ["Beretta M9", "Uzi"] });
    await fight.does("attack", { ...MISS, weapon: "Uzi", burst: true }, [90]);
    for (const turns of [0, 2, 0]) {
      await fight.next(turns);
      await fight.does("attack", { ...MISS, burst: true }, [90]);
    }
    await fight.next(2);
    expect(await fight.tries("attack", MISS)).toBe("empty");
    await fight.does("reload", { fighter: "a" });
    expect(fight.conditions("a")).toEqual(["Busy, 2 rounds"]);
    await fight.next(2);
    expect(await fight.tries("attack", MISS)).toBe("hindered");
    await fight.next(2);
    expect(await fight.tries("attack", MISS)).toBe("accepted");
  });

  test("one who has used no weapon yet has their gun in hand, and not the knife listed before it", async () => {
    const fight = await duel({ gear: ["Knife", "Walther PPK"] });
    expect((await fight.does("attack", AT_B, [99])).text).toContain("with the Walther PPK");
  });

  test("a roll in the jam range misses and jams, and 100 wrecks", async () => {
    const fight = await duel({ gear: ["Walther PPK"] });
    expect((await fight.does("attack", AT_B, [98])).text).toBe("A missed B with the Walther PPK (jammed)");
    expect(await fight.tries("attack", AT_B)).toBe("jammed");
    await fight.next(2);
    await fight.does("reload", { fighter: "a" });
    await fight.next(2);
    await fight.does("attack", AT_B, [100]);
    expect(await fight.tries("attack", { ...AT_B, weapon: "PPK" })).toBe("wrecked");
    expect((await fight.does("attack", AT_B, [99])).text).toBe("A missed B with a blow");
  });

  test.each([
    ["bond", [4, 3], "A and B drew together"],
    ["bond", [3, 3], "B outdrew A"],
    ["classified", [70, 49], "A outdrew B"],
    ["classified", [70, 51], "B outdrew A"],
  ])("in %s, a holstered PPK against a drawn M9 on %j: %s", async (rules, dice, text) => {
    const fight = await duel({ gear: ["Walther PPK"] }, {}, { rules });
    expect((await fight.does("draw", { fighter: "a", against: "b", holstered: ["a"] }, dice)).text).toBe(text);
    expect(fight.now()).toBe(text.startsWith("B") ? "b1" : "a1");
  });
});

describe("hand to hand", () => {
  test("a player can always use bare hands, and they stay in use", async () => {
    const fight = await duel();
    await fight.does("attack", BARE, [99], fight.player);
    expect((await fight.does("attack", AT_B, [99], fight.player)).text).toBe("A missed B with a blow");
  });

  test("a knockout lasts 2d10 + 10 rounds, unless Willpower at twice the Quality holds", async () => {
    const fight = await duel();
    await fight.does("attack", { ...BARE, move: "knockout" }, [1, 20]);
    expect(fight.conditions("b")).toEqual([]);
    await fight.does("attack", { ...BARE, move: "knockout" }, [1, 21, 1, 1]);
    expect([fight.conditions("b"), fight.conditions("b", fight.player)]).toEqual([
      ["Out cold, 12 rounds"],
      ["Out cold"],
    ]);
    await fight.next(13);
    expect(fight.now()).toBe("b13");
  });

  test("a pin costs a turn, and a throw leaves the target prone", async () => {
    const fight = await duel();
    await fight.does("attack", { ...BARE, move: "pin" }, [5]);
    await fight.does("attack", { ...BARE, move: "throw" }, [20, 1]);
    expect(fight.conditions("b")).toEqual(["Pinned", "Prone"]);
    await fight.next();
    expect(await fight.tries("attack", AT_A)).toBe("hindered");
    await fight.next();
    expect(fight.conditions("b")).toEqual(["Prone"]);
  });

  test("Strength 14 cuts a blunt wound by two levels, and a knife's by none", async () => {
    const strong = { characteristics: { ...SPY.characteristics, str: 14 } };
    for (const [weapon, dice, wound] of [
      ["Baton", [1, 70], "light"],
      ["Baton", [1, 71], "heavy"],
      ["Knife", [1, 1], "medium"],
    ]) {
      const fight = await duel({}, strong);
      await fight.does("attack", { ...AT_B, weapon }, dice);
      expect(fight.play("b").wound).toBe(wound);
    }
  });

  test("a stun that is not shaken off at Ease Factor 8 costs a die of rounds", async () => {
    const fight = await duel();
    await fight.does("attack", BARE, [50, 80]);
    expect(fight.conditions("b")).toEqual([]);
    await fight.does("attack", BARE, [50, 81, 2]);
    await fight.next(3);
    expect(await fight.tries("attack", AT_A)).toBe("hindered");
    await fight.next(2);
    expect(await fight.tries("attack", AT_A)).toBe("accepted");
  });
});

test.each([
  ["light", 70],
  ["medium", 50],
  ["heavy", 30],
])("a %s wound is borne on up to %i, in each round", async (wound, top) => {
  const fight = await duel();
  await fight.does("hurt", { target: "a", wound }, [top + 1]);
  expect(await fight.tries("attack", AT_B)).toBe("hindered");
  await fight.next(2);
  expect(await fight.tries("attack", AT_B)).toBe("pain");
  await fight.does("resist-pain", { fighter: "a" }, [top], fight.player);
  expect(await fight.tries("resist-pain", { fighter: "a" })).toBe("no-pain");
  expect(await fight.tries("attack", AT_B)).toBe("accepted");
});

describe("care", () => {
  test("First Aid in a fight takes a whole turn, so it follows no attack and waits for the roll against pain", async () => {
    const fight = await duel();
    const aid = { fighter: "a", target: "a" };
    await fight.does("set-wound", { target: "a", wound: "light" });
    expect(await fight.tries("first-aid", aid)).toBe("hindered");
    await fight.does("resist-pain", { fighter: "a" }, [1]);
    await fight.does("attack", AT_B, [90]);
    expect(await fight.tries("first-aid", aid)).toBe("hindered");
    await fight.next(2);
    await fight.does("resist-pain", { fighter: "a" }, [1]);
    expect(await fight.tries("first-aid", aid)).toBe("accepted");
  });

  test("First Aid takes off a level, once, and not after a day", async () => {
    const fight = await duel();
    const aid = { type: "first-aid", fighter: "a", target: "b" };
    await fight.send({ type: "hurt", target: "b", fall: 100 });
    await fight.send(aid, { dice: [50] });
    expect(fight.play("b").wound).toBe("medium");
    await expect(fight.send(aid)).rejects.toThrow("has had First Aid");
    await fight.send({ type: "hurt", target: "b", wound: "light" });
    await fight.send({ type: "heal", target: "b", days: 1 });
    await expect(fight.send(aid)).rejects.toThrow("more than an hour ago");
  });

  test.each([
    ["medium", 5],
    ["heavy", 15],
    ["incapacitated", 25],
  ])("a %s wound scars on up to %i, and is rolled for once", async (wound, top) => {
    const fight = await duel();
    for (const dice of [[top + 1], [top, 1]]) {
      await fight.send({ type: "hurt", target: "a", wound });
      await fight.send({ type: "heal", target: "a", days: 1 }, { dice });
      expect((await fight.send({ type: "heal", target: "a" })).thrown).toBeUndefined();
    }
    expect(fight.play("a")).toMatchObject({ wound: "none", scars: ["A scar on the face"], fame: 20 });
  });
});
