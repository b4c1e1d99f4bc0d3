import { GM, type Seat } from "../src/rules/campaign.ts";
import { isFight } from "../src/rules/fight/fight.ts";
import { seenFight } from "../src/rules/fight/view.ts";
import { newCampaign } from "./campaign.ts";

const COMBATS = {
  bond: () => import("../src/games/bond/combat/combat.ts"),
  "2300ad": () => import("../src/games/2300ad/combat/combat.ts"),
};

/** Speed 2. Fire Combat and Hand-to-Hand Combat are both 20, so an unmodified shot is Quality 1 to 10, 2 to 20, 3 to 50. */
export const SPY = {
  characteristics: { str: 10, dex: 10, wil: 10, per: 10, int: 10 },
  skills: { "Fire Combat": 10, "Hand-to-Hand Combat": 10 },
  gear: ["Beretta M9"],
};

/** Initiative 6, Consciousness Level 4, Life Level 8, unarmed DPV 0.4. A close shot hits on 3, and a strike on 4. */
export const TROOPER = {
  characteristics: { str: 10, dex: 10, end: 10, det: 10, int: 10, elo: 10, edu: 10 },
  training: { "Combat Rifle": 3, Melee: 2, "First Aid": 1 },
  gear: ["Assault rifle"],
};

/**
 * A fight with the id "f" between these characters, whose ids are their names in lower case. Those that tie act in the
 * order given. The first who is no `npc` is played by `player`. `hidden` lists ids.
 */
export async function fightOf(
  game: keyof typeof COMBATS,
  cast: Record<string, object>,
  { hidden = [], rules }: { hidden?: string[]; rules?: string } = {},
) {
  const { combat } = await COMBATS[game]();
  const campaign = await newCampaign(game, { rules });
  const ids = Object.keys(cast).map((name) => name.toLowerCase());
  for (const [name, choices] of Object.entries(cast)) {
    await campaign.send({ type: "create", choices: { name, ...choices } }, { id: name.toLowerCase() });
  }
  const player = await campaign.seat("Player");
  const hero = ids.find((id) => !campaign.view().characters[id].choices.npc);
  if (hero) await campaign.send({ type: "assign", character: hero, seat: player.id });
  const start = {
    type: "fight-start",
    fighters: ids.map((character) => ({ character, hidden: hidden.includes(character) })),
  };
  let dice: number[] = [];
  while (!(await campaign.attempt(start, { id: "f", dice, prompt: true })).ok) {
    if (dice.length > ids.length) throw new Error("The fight did not start.");
    dice = [...dice, 6 - dice.length];
  }
  const seen = (seat: Seat = GM) => {
    const fight = campaign.authority.campaign.setpieces.f;
    if (!isFight(fight)) throw new Error("There is no fight.");
    return seenFight(combat, fight, campaign.authority.campaign, seat);
  };
  const does = (type: string, keys = {}, dice?: number[], seat?: Seat) =>
    campaign.send({ type, fight: "f", ...keys }, { dice, seat });
  return {
    ...campaign,
    player,
    seen,
    does,
    /** The code of the refusal, or "accepted". */
    async tries(type: string, keys = {}, seat?: Seat) {
      const result = await campaign.attempt({ type, fight: "f", ...keys }, { seat });
      return result.ok ? "accepted" : result.problems[0].code;
    },
    async next(turns = 1) {
      for (let left = turns; left > 0; left--) await does("fight-next");
    },
    amend: (entry, changes: object, seat?: Seat, dice?: number[]) =>
      campaign.send({ type: "amend", action: entry.id, with: changes }, { seat, dice }),
    /** Who is acting and in which round: "b1". */
    now: (seat?: Seat) => `${seen(seat).order.find(({ state }) => state === "acting")?.fighter}${seen(seat).round}`,
    conditions: (id: string, seat?: Seat) => seen(seat).fighters[id].conditions.map(({ text }) => text),
    play: (id: string) => campaign.view().characters[id].play,
    stance: (id: string) => seen().fighters[id].known.stance,
  };
}
