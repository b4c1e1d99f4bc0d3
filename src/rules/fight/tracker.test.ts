import { expect, test } from "vitest";
import { fightOf, SPY, TROOPER } from "../../../test/fights.ts";

const VILLAIN = { ...SPY, npc: true };
const abc = () => fightOf("bond", { A: SPY, B: SPY, C: VILLAIN });

test("removing one who has acted leaves the turn where it is", async () => {
  const fight = await abc();
  await fight.next();
  await fight.does("fight-leave", { fighter: "a" });
  expect(fight.now()).toBe("b1");
});

test("removing the last in the order, in their turn, opens the next round", async () => {
  const fight = await abc();
  await fight.next(2);
  await fight.does("fight-leave", { fighter: "c" });
  expect(fight.now()).toBe("a2");
});

test("an arrival and a change of order leave the turn and its stun alone", async () => {
  const fight = await abc();
  await fight.next();
  await fight.does("hinder", { fighter: "b", rounds: 2 });
  await fight.does("fight-join", { fighters: [{ kind: "Guard", strength: "Elite" }] });
  await fight.does("fight-move", { fighter: "c", by: -9 });
  expect(fight.now()).toBe("b1");
  expect(fight.conditions("b")).toEqual(["Stunned, 2 rounds"]);
});

test("stepping back passes over the dead", async () => {
  const fight = await abc();
  await fight.does("hurt", { target: "b", wound: "killed" });
  await fight.next();
  expect(fight.now()).toBe("c1");
  await fight.does("fight-back");
  expect(fight.now()).toBe("a1");
});

test("one who waits may step in, and the turn that they interrupt is still taken", async () => {
  const fight = await abc();
  await fight.does("fight-wait", { fighter: "a" }, undefined, fight.player);
  expect(fight.now()).toBe("b1");
  await fight.does("fight-act-now", { fighter: "a" }, undefined, fight.player);
  const turns = [];
  for (let left = 4; left > 0; left--) {
    turns.push(fight.now());
    await fight.next();
  }
  expect(turns).toEqual(["a1", "b1", "c1", "a2"]);
});

test("a player acts only for their own fighter, in their own turn", async () => {
  const { tries, next, player } = await abc();
  expect(await tries("attack", { fighter: "b", target: "c" }, player)).toBe("not-allowed");
  expect(await tries("attack", { fighter: "a", target: "c", weapon: "Uzi" }, player)).toBe("not-carried");
  expect(await tries("attack", { fighter: "a", target: "c", overrule: { result: "killed" } }, player)).toBe(
    "not-allowed",
  );
  await next();
  expect(await tries("attack", { fighter: "a", target: "c" }, player)).toBe("not-their-turn");
  expect(await tries("fight-next", { fighter: "a" }, player)).toBe("not-their-turn");
});

test.each(["bond", "2300ad"] as const)("in %s, four guards have four names and their own wounds", async (game) => {
  const fight = await fightOf(game, { A: game === "bond" ? SPY : TROOPER });
  await fight.does("fight-join", { fighters: [{ kind: "guard", strength: "green", count: 4 }] });
  const guards = Object.keys(fight.seen().fighters).slice(1);
  expect(new Set(guards.map((id) => fight.seen().fighters[id].name)).size).toBe(4);
  await fight.does("hurt", { target: guards[1], ...(game === "bond" ? { wound: "killed" } : { shock: 9 }) });
  expect(guards.map((id) => fight.seen().fighters[id].out)).toEqual([false, true, false, false]);
  expect(await fight.tries("fight-join", { fighters: [{ kind: "Guard", strength: "Green", count: 96 }] })).toBe(
    "too-many",
  );
});

test("the turn passes to a hidden sniper, and players see it pass to the next", async () => {
  const fight = await fightOf("bond", { A: SPY, Sniper: VILLAIN, B: SPY }, { hidden: ["sniper"] });
  const { player } = fight;
  await fight.next();
  expect([fight.now(), fight.now(player)]).toEqual(["sniper1", "b1"]);
  const before = JSON.stringify([fight.view(player), await fight.log(player)]);
  await fight.does("attack", { fighter: "sniper", target: "a", modifier: -3 }, [90]);
  await fight.next();
  expect(JSON.stringify([fight.view(player), await fight.log(player)])).toBe(before);
  expect(await fight.tries("attack", { fighter: "a", target: "sniper" }, player)).toBe("not-their-turn");

  const hit = await fight.does("attack", { fighter: "sniper", target: "a" }, [40, 1]);
  await fight.amend(hit, { cut: 1 }, player);
  expect((await fight.log(player)).at(-1).text).toBe("A was hit: a light wound, after 1 Hero Point");
  expect(JSON.stringify([fight.view(player), await fight.log(player)])).not.toMatch(/"sniper"|Sniper was|Sniper hit/);
});

test("one who gets up during a hidden turn does not take the turn that the players were shown", async () => {
  const cast = { A: TROOPER, Sniper: { ...TROOPER, npc: true }, B: TROOPER, C: TROOPER };
  const fight = await fightOf("2300ad", cast, { hidden: ["sniper"] });
  await fight.does("hurt", { target: "b", stun: 4 });
  await fight.next();
  await fight.does("heal", { target: "b" });
  expect([fight.now(), fight.now(fight.player)]).toEqual(["sniper1", "c1"]);
  await fight.next();
  expect(fight.now()).toBe("c1");
  await fight.next();
  expect(fight.now()).toBe("b1");
});

test("a player's odds are the same whatever armour an opponent wears", async () => {
  const reports = [];
  for (const gear of [[], ["Body Armour 4"]]) {
    const fight = await fightOf("bond", { A: SPY, C: { ...VILLAIN, gear } });
    const { report } = await fight.does("attack", { fighter: "a", target: "c" }, [97], fight.player);
    reports.push({ odds: report.odds, working: report.working, assumed: report.assumed });
  }
  expect(reports[1]).toEqual(reports[0]);
  expect(reports[0]).toMatchObject({ assumed: true, odds: { incapacitated: "1/10" } });
});
