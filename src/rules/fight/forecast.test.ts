import { expect, test } from "vitest";
import { fightOf, SPY, TROOPER } from "../../../test/fights.ts";
import { seededRandom } from "../../dice/random.ts";
import { combat as ad } from "../../games/2300ad/combat/combat.ts";
import { combat as bond } from "../../games/bond/combat/combat.ts";
import { sidesOf } from "./fight.ts";
import { forecaster, sampledPercent } from "./forecast.ts";
import { sidesWith } from "./muster.ts";

function forecastOf(combat, { view }, conditions, fights = 20_000) {
  const matchup = { ...sidesOf(view().setpieces.f, view()), pack: view().pack, options: {}, ...conditions };
  return forecaster(combat, matchup, seededRandom(5))(fights);
}

test("one Bond shot wins as often as its odds say", async () => {
  // The revolver has one shot, of class H: Quality 1 and 2, rolls 1 to 20, put a target out. The other is slower.
  const slow = { npc: true, characteristics: { str: 1, dex: 1, wil: 9, per: 1, int: 9 } };
  const fight = await fightOf("bond", { A: { ...SPY, gear: ["S&W 640"] }, B: slow });
  const { win, draw, margin } = forecastOf(bond, fight, { range: "normal", stalemate: 1 });
  expect(Math.abs(win - 0.2)).toBeLessThan(margin);
  expect(win + draw).toBe(1);
  expect(margin).toBeCloseTo(1.96 * Math.sqrt((0.2 * 0.8) / 20_000), 3);
});

test("one 2300AD turn wins as often as its odds say", async () => {
  // In fast combat any hit knocks out. Both shots, at 80%, come before those of the other, whose Initiative is 2.
  const slow = { npc: true, characteristics: { str: 1 }, gear: ["Inertial suit"] };
  const fight = await fightOf("2300ad", { A: { ...TROOPER, gear: ["Binary rifle"] }, B: slow });
  const { win, margin } = forecastOf(ad, fight, { range: "close", stalemate: 1, options: { fastCombat: true } });
  expect(Math.abs(win - (1 - 0.2 * 0.2))).toBeLessThan(margin);
});

test("equal sides win alike, and each hero's risk is the chance of losing", async () => {
  const fight = await fightOf("bond", { A: SPY, B: { ...SPY, npc: true } });
  const { win, loss, margin, party } = forecastOf(bond, fight, { range: "close" });
  expect(Math.abs(win - loss)).toBeLessThan(2 * margin);
  expect(party[0].out).toBe(loss);
  expect(party[0].killed).toBeGreaterThan(0);
});

test("a fight that cannot end is a draw, and is not shown as certain", async () => {
  const fight = await fightOf("2300ad", { A: TROOPER, B: { ...TROOPER, npc: true } });
  const hitEffect = { ...fight.view().pack.hitEffect, heldStun: 0 };
  const weapons = {
    list: { "Assault rifle": { skill: "Combat Rifle", dpv: 0, range: 1, rounds: 30, kg: 1, price: 1 } },
  };
  const forecast = forecastOf(ad, fight, { range: "close", pack: { ...fight.view().pack, hitEffect, weapons } }, 200);
  expect(forecast).toMatchObject({ draw: 1, rounds: { median: 30 } });
  expect(forecast.margin).toBeGreaterThan(0);
  expect([sampledPercent(forecast.draw), sampledPercent(forecast.win)]).toEqual([">99%", "<1%"]);
});

test("one who is out cold takes no part", async () => {
  const fight = await fightOf("bond", { A: SPY, B: { ...SPY, npc: true } });
  await fight.does("attack", { fighter: "a", target: "b", weapon: "unarmed", move: "knockout" }, [1, 99, 1, 1]);
  expect(forecastOf(bond, fight, { range: "close" }, 10)).toMatchObject({ win: 1, rounds: { mean: 0 } });
});

test("the opponents of a forecast are the ones who then fight", async () => {
  const fight = await fightOf("bond", { A: SPY });
  const fighters = [{ kind: "Henchman", strength: "Elite", count: 3, seed: 77 }];
  const foreseen = sidesWith(bond, fight.view(), fighters, fight.view().setpieces.f);
  await fight.does("fight-join", { fighters });
  const choices = ({ opponents }) => opponents.map((who) => who.choices);
  expect(choices(sidesOf(fight.view().setpieces.f, fight.view()))).toEqual(choices(foreseen.value));
});
