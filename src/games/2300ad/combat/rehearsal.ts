import { type Conditions, DEAD, type Fate, OUT, type Rehearsal, STANDING } from "../../../rules/fight/combat.ts";
import type { AdPack } from "../pack.ts";
import type { AdSheet } from "../sheet.ts";
import { unarmed, weaponsOf } from "./arms.ts";
import { type Attack, attackOdds, blockRoll, type Manner, prepareAttack, strike } from "./attack.ts";
import { type Frame, frameOf, stateWith, type Wounds } from "./hit.ts";
import { isFast } from "./plan.ts";
import { type Fighter, figuresOf } from "./stance.ts";
import { RANGES } from "./terms.ts";

export const FORECAST_RANGES = [...RANGES, "melee"] as const;

export function tactics({ range, options }: Conditions): string[] {
  return [
    range === "melee"
      ? "Everyone fights hand to hand with their best hand weapon, and blocks when they can."
      : `Everyone uses their best gun, at ${range} range. Those with no gun are taken to be within reach, and are blocked.`,
    "Each action is one attack on a standing opponent, picked at random.",
    "Wounds carried now count, and so do armour, knock-downs and reloading. Every gun starts loaded.",
    `Nobody takes cover, gives First Aid or flees. Fast combat is ${isFast(options) ? "on" : "off"}.`,
  ];
}

/** The way of attacking that is likeliest to put an opponent out. With nothing to choose on that, the highest DPV. */
function bestManner(sheet: AdSheet, foe: AdSheet, { range, options }: Conditions, pack: AdPack): Manner {
  const band = RANGES.find((name) => name === range);
  const weapons = weaponsOf(sheet, pack);
  const shoots = band !== undefined && weapons.some((weapon) => weapon.range !== undefined);
  const manners = weapons
    .filter((weapon) => shoots === (weapon.range !== undefined))
    .map((weapon): Manner => ({ weapon, range: band, fast: isFast(options) }));
  const worth = (manner: Manner): number => {
    const attack = prepareAttack(sheet, foe, manner, pack);
    return 1 - Number(attackOdds(attack, foe, pack).odds.up) + attack.force.dpv / 1e6;
  };
  return (manners.length > 1 ? manners.sort((a, b) => worth(b) - worth(a)) : manners)[0] ?? { weapon: unarmed(pack) };
}

/** One fighter in a rehearsal. What they bring to an attack is the same whoever the other is, so it is kept. */
interface Double {
  readonly sheet: AdSheet;
  readonly frame: Frame;
  readonly block: Attack["block"];
  attack?: Attack;
  manner?: Manner;
  wounds: Wounds;
  fate: Fate;
  isDown: boolean;
  fired: number;
}

const FATES = { up: STANDING, unconscious: OUT, dead: DEAD } as const;

export function rehearse(fighters: readonly Fighter[], pack: AdPack, conditions: Conditions): Rehearsal {
  const doubles = fighters.map((who): Double => {
    const sheet = figuresOf(who, pack);
    return {
      sheet,
      frame: frameOf(sheet),
      block: blockRoll(sheet, pack),
      wounds: sheet,
      fate: STANDING,
      isDown: false,
      fired: 0,
    };
  });
  return {
    reset() {
      for (const double of doubles) {
        double.wounds = double.sheet;
        double.fate = FATES[double.sheet.state];
        double.isDown = false;
        double.fired = 0;
      }
    },

    fate: (fighter) => doubles[fighter]?.fate ?? DEAD,

    act(fighter, foe, ask) {
      const place = foe(fighter);
      const [actor, target] = [doubles[fighter], place < 0 ? undefined : doubles[place]];
      if (!actor || !target) return;
      actor.manner ??= bestManner(actor.sheet, target.sheet, conditions, pack);
      if (actor.isDown) {
        actor.isDown = false;
        return;
      }
      if (actor.fired++ === actor.manner.weapon.rounds) {
        actor.fired = 0;
        return;
      }
      actor.attack ??= prepareAttack(actor.sheet, target.sheet, actor.manner, pack);
      const { roll, force } = actor.attack;
      const block = actor.manner.weapon.range || target.isDown ? undefined : target.block;
      const blow = strike({ roll, force, block, frame: target.frame }, target.wounds, pack, ask);
      if (typeof blow === "string") return;
      target.wounds = blow;
      target.fate = FATES[stateWith(blow, target.frame)];
      target.isDown ||= blow.knockedDown;
    },
  };
}
