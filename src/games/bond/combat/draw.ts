import * as z from "zod/mini";
import { Chance } from "../../../dice/chance.ts";
import { type Explained, sum } from "../../../rules/explained.ts";
import { toldAs } from "../../../rules/fight/deed.ts";
import { overruleSchema, overruleText, storedChances } from "../../../rules/fight/report.ts";
import { begun } from "../../../rules/fight/turns.ts";
import { refuse } from "../../../rules/problem.ts";
import { id } from "../../../rules/schema.ts";
import { speed } from "../body.ts";
import { define } from "../commands/define.ts";
import type { BondKit } from "../kit.ts";
import type { BondPack } from "../pack.ts";
import { WOUND_NAMES } from "../sheet.ts";
import { inBout } from "./combat.ts";
import { weaponInHand } from "./plan.ts";
import type { Fighter } from "./stance.ts";
import { isPainful } from "./wounds.ts";

const DRAWS = ["first", "together", "second"] as const;

type Drawn = (typeof DRAWS)[number];

/** What a fighter adds to the die. */
export function drawBonus(who: Fighter, isHolstered: boolean, pack: BondPack): Explained {
  const { draw } = pack;
  const { name, gun } = weaponInHand(who, pack);
  const { wound } = who.play;
  const terms = [
    { label: "Speed", figure: speed(who, pack).value },
    { label: name, figure: gun?.draw ?? 0 },
    { label: "Holstered", figure: isHolstered ? draw.holstered : 0 },
    { label: WOUND_NAMES[wound], figure: isPainful(wound) ? draw.wound[wound] : 0 },
  ];
  return sum(
    draw,
    terms.map((term) => ({ ...term, figure: term.figure * draw.multiplier })),
  );
}

function drawn(total: number, other: number): Drawn {
  return total > other ? "first" : total < other ? "second" : "together";
}

export function drawOdds(bonus: number, other: number, { draw: { die } }: BondPack): Record<Drawn, Chance> {
  const ways = { first: 0, together: 0, second: 0 };
  for (let apart = 1 - die; apart < die; apart++) ways[drawn(bonus + apart, other)] += die - Math.abs(apart);
  const chance = (key: Drawn): Chance => new Chance(BigInt(ways[key]), BigInt(die * die));
  return { first: chance("first"), together: chance("together"), second: chance("second") };
}

/** The quicker of two takes their turn at once, if they still have one in this round. */
export const draw = define({
  input: () =>
    z.strictObject({
      fight: id(),
      fighter: id(),
      against: id(),
      holstered: z.optional(z.array(id()).check(z.maxLength(2))),
      overrule: overruleSchema(DRAWS),
    }),
  amendable: ["overrule"],
  decide: inBout(({ fighter, against, holstered = [], overrule }, bout, { dice, campaign: { pack } }) => {
    const [one, other] = [bout.find(fighter), bout.find(against)];
    if (!one.ok) return one;
    if (!other.ok) return other;
    if (fighter === against || !bout.isAble(fighter) || !bout.isAble(against)) {
      return refuse("no-draw", "A draw takes two fighters who can act.");
    }
    const throwFor = (who: Fighter): { bonus: number; total: number } => {
      const bonus = drawBonus(who, holstered.includes(who.id), pack).value;
      const [face = 0] = dice.faces({ label: `Draw: ${who.name}`, sides: pack.draw.die, hidden: true });
      return { bonus, total: face + bonus };
    };
    const [mine, theirs] = [throwFor(one.value), throwFor(other.value)];
    const result = overrule?.result ?? drawn(mine.total, theirs.total);
    const [quick, slow] = result === "second" ? [other.value, one.value] : [one.value, other.value];
    const [acting, ...rest] = bout.upcomingFor({ role: "gm" });
    const turn = rest.find((due) => due.fighter === quick.id && due.round === acting?.round);
    if (turn && result !== "together") bout.change({ turns: begun(bout.turns, turn) });
    const deed =
      result === "together" ? `${quick.name} and ${slow.name} drew together` : `${quick.name} outdrew ${slow.name}`;
    const text = `${deed}${overruleText(overrule)}`;
    const working = `${one.value.name} ${mine.total}, ${other.value.name} ${theirs.total}.`;
    const odds = storedChances(drawOdds(mine.bonus, theirs.bonus, pack));
    const report = { kind: "combat", odds, result, working, rulings: DRAWS } as const;
    return toldAs<BondKit>({ text, report }, !quick.hidden && !slow.hidden && { text });
  }),
});
