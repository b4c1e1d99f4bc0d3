import { secureRandom } from "../../src/dice/random.ts";
import { attackOdds as adOdds } from "../../src/games/2300ad/combat/attack.ts";
import { combat as ad } from "../../src/games/2300ad/combat/combat.ts";
import { planAttack as adPlan } from "../../src/games/2300ad/combat/plan.ts";
import { attackOdds as bondOdds } from "../../src/games/bond/combat/attack-odds.ts";
import { combat as bond } from "../../src/games/bond/combat/combat.ts";
import { victimOf } from "../../src/games/bond/combat/injury.ts";
import { planAttack as bondPlan } from "../../src/games/bond/combat/plan.ts";
import { FORECAST_FIGHTS, forecaster } from "../../src/rules/fight/forecast.ts";
import { sidesWith } from "../../src/rules/fight/muster.ts";
import { newCampaign } from "../../test/campaign.ts";
import { sure } from "../../test/results.ts";

/** Sides with pistols, whose fights last longest, and in each game an attack with many outcomes to follow. */
const GAMES = {
  bond: {
    combat: bond,
    party: { kind: "Rival Agent", strength: "Seasoned" },
    opponents: { kind: "Guard", strength: "Seasoned" },
    odds(attacker, target, { pack }) {
      const { attack } = sure(bondPlan(attacker, target, { weapon: "Unarmed", move: "knockout" }, pack));
      return bondOdds(attack, victimOf(target, pack), pack);
    },
  },
  "2300ad": {
    combat: ad,
    party: { kind: "Guard", strength: "Veteran" },
    opponents: { kind: "Guard", strength: "Experienced" },
    odds(attacker, target, campaign) {
      const { attack } = sure(adPlan(attacker, target, { weapon: "Club" }, campaign));
      return adOdds(attack, target.play, campaign.pack);
    },
  },
};

/** The work of a fight between so many, each piece done from scratch as the page does it. */
export async function fightWork(game: keyof typeof GAMES, heroes: number, foes: number) {
  const { combat, party, opponents, odds } = GAMES[game];
  const campaign = (await newCampaign(game)).view();
  const recruits = [
    { ...party, count: heroes, side: "party" as const },
    { ...opponents, count: foes },
  ];
  const sides = sure(sidesWith(combat, campaign, recruits));
  const matchup = { ...sides, pack: campaign.pack, range: combat.ranges[0], options: {} };
  return {
    odds: () => odds(sides.party[0], sides.opponents[0], campaign),
    forecast: () => forecaster(combat, matchup, secureRandom())(FORECAST_FIGHTS),
  };
}
