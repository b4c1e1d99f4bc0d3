import type { Setpiece } from "../../../rules/campaign.ts";
import type { SetpieceRule } from "../../../rules/game.ts";
import { entryOf } from "../../../rules/names.ts";
import { defined } from "../../../rules/reading.ts";
import type { BondKit } from "../kit.ts";
import type { BondCampaign } from "../scenes/cast.ts";
import { type Chase, chaseSchema, hasAgents, type Side } from "./chase.ts";
import { lowestBidder } from "./options.ts";

/** Players know nothing of a tail until it is noticed, unless they are the ones following. */
export function isCovert(chase: Chase): boolean {
  return chase.covert === true && chase.round === 0;
}

/** Of the opposition, only what shows from outside: whatever bears on the players' own odds, or has been used. */
function sideSeen(side: Side, campaign: BondCampaign): Side {
  if (hasAgents(side, campaign)) return side;
  const { vehicle, auto, damage, bid, moved, hindered, used } = side;
  const crew = side.crew.map(({ character, name, stunned }) => ({
    character,
    name,
    stunned: Math.min(stunned, 1),
    fired: {},
  }));
  const modifications = side.modifications.filter((name) => {
    const { force, speed, armour } = entryOf(campaign.pack.modifications.list, name) ?? {};
    return force || speed || armour || entryOf(used, name);
  });
  return { crew, vehicle, modifications, auto, damage, bid, moved, hindered, used, belts: false, conditions: [] };
}

const isChase = (setpiece: Setpiece): setpiece is Chase => setpiece.kind === "chase";

export const chaseRule: SetpieceRule<BondKit> = {
  schema: chaseSchema,
  view(chase, campaign): Chase | undefined {
    if (chase.kind !== "chase" || isCovert(chase)) return undefined;
    const { id, kind, title, over, round, range, conditions, phase, turn, challenge, fire, ending } = chase;
    const sides = { pursuer: sideSeen(chase.pursuer, campaign), quarry: sideSeen(chase.quarry, campaign) };
    return defined({ id, kind, title, over, round, range, conditions, phase, turn, challenge, fire, ending, ...sides });
  },
  waitsOn(seen) {
    if (!isChase(seen) || seen.phase === "ended") return undefined;
    return seen[seen.phase === "order" ? lowestBidder(seen) : seen.turn].crew[0]?.character;
  },
};
