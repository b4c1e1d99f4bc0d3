import { type Conditions, DEAD, OUT, type Rehearsal, STANDING } from "../../../rules/fight/combat.ts";
import type { Ask } from "../../../rules/roll.ts";
import { speed } from "../body.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";
import type { Wound } from "../terms.ts";
import { UNARMED, weaponsOf } from "./arms.ts";
import {
  type Attack,
  attacksInRound,
  harmAt,
  land,
  type Manner,
  prepareAttack,
  qualityOf,
  roundsSpent,
} from "./attack.ts";
import { unhurt, type Victim, victimOf } from "./injury.ts";
import { type Fighter, turnsLeft } from "./stance.ts";
import { RANGE_NAMES, RANGES } from "./terms.ts";
import { isDown, isPainful, woundLevel } from "./wounds.ts";

export const FORECAST_RANGES = ["close", "point-blank", "normal", "long", "hand-to-hand"] as const;

export function tactics({ range }: Conditions): string[] {
  const band = RANGES.find((name) => name === range);
  return [
    band
      ? `Everyone uses their most harmful weapon, at ${RANGE_NAMES[band].toLowerCase()} range. Those with no gun are taken to be within reach.`
      : "Everyone fights hand to hand, with their most harmful hand weapon.",
    "Each turn's attacks go at one standing opponent, picked at random.",
    "Wounds carried now count, and so do pain, stuns, jams and reloading. Every gun starts loaded.",
    "Nobody takes cover, aims, flees or spends a point.",
  ];
}

/** The way of attacking that deals the most wound levels in a round, on average. */
function bestManner(who: Agent, range: string, pack: BondPack): Manner {
  const band = RANGES.find((name) => name === range);
  const weapons = weaponsOf(who, pack).filter(({ gun }) => band || !gun);
  const hasGun = weapons.some(({ gun }) => gun);
  const manners = weapons
    .filter(({ gun }) => gun || !hasGun)
    .flatMap((weapon) =>
      (weapon.gun?.burst ? [true, false] : [false]).map((burst) => ({ weapon, burst, range: band })),
    );
  const worth = (manner: Manner): number => {
    const attack = prepareAttack(who, { ...who, choices: { ...who.choices, gear: [] } }, manner, pack);
    const levels = attack.roll.bands.map(({ upTo, value }, index, bands) => {
      return (upTo - (bands[index - 1]?.upTo ?? 0)) * woundLevel(harmAt(attack, qualityOf(value), pack));
    });
    return levels.reduce((all, some) => all + some) * attacksInRound(speed(who, pack).value, manner.weapon);
  };
  return manners.sort((a, b) => worth(b) - worth(a))[0] ?? { weapon: UNARMED };
}

const BARE: Manner = { weapon: UNARMED };

/** One fighter in a rehearsal. Attacks and rolls are prepared when first needed, and kept. */
class Double {
  wound: Wound = "none";
  manner = BARE;
  fired = 0;
  /** Turns lost to a stun, and to reloading or clearing a jam. */
  stunned = 0;
  busy = 0;
  resting = false;
  /** The roll against pain that a new wound has already settled for the next turn. */
  resisted: boolean | undefined;
  readonly speed: number;
  readonly isOutCold: boolean;
  readonly #victims: Victim[] = [];
  readonly #attacks: Attack[][] = Array.from({ length: 12 }, () => []);

  constructor(
    readonly who: Fighter,
    readonly best: Manner,
    readonly pack: BondPack,
  ) {
    this.speed = speed(who, pack).value;
    this.isOutCold = turnsLeft(who, "outUntil") > 0;
  }

  reset(): void {
    this.wound = this.who.play.wound;
    this.manner = this.best;
    this.stunned = turnsLeft(this.who, "stunnedUntil");
    this.fired = this.busy = 0;
    this.resting = false;
    this.resisted = undefined;
  }

  get #now(): Agent {
    return { ...this.who, play: { ...this.who.play, wound: this.wound } };
  }

  get victim(): Victim {
    const level = woundLevel(this.wound);
    this.#victims[level] ??= victimOf(this.#now, this.pack);
    return this.#victims[level];
  }

  attackOn(target: Double, place: number): Attack {
    const known = this.#attacks[woundLevel(this.wound) * 2 + (this.manner === BARE ? 1 : 0)] ?? [];
    known[place] ??= prepareAttack(this.#now, target.who, this.manner, this.pack);
    return known[place];
  }

  /** Spends a turn of whatever holds them up, and says whether they may attack. */
  isReady(ask: Ask): boolean {
    const { resisted, resting, stunned, busy, wound } = this;
    this.resisted = undefined;
    this.resting = false;
    this.stunned = Math.max(0, stunned - 1);
    this.busy = Math.max(0, busy - 1);
    if (stunned > 0 || busy > 0 || resting) return false;
    const pain = isPainful(wound) && this.victim.pain?.[wound];
    return !pain || (resisted ?? ask(pain));
  }
}

export function rehearse(fighters: readonly Fighter[], pack: BondPack, { range }: Conditions): Rehearsal {
  const doubles = fighters.map((who) => new Double(who, bestManner(who, range, pack), pack));
  const injury = unhurt("none");
  return {
    reset() {
      for (const double of doubles) double.reset();
    },

    fate(fighter) {
      const double = doubles[fighter];
      const wound = double?.wound;
      return wound === "killed" ? DEAD : wound === "incapacitated" || double?.isOutCold ? OUT : STANDING;
    },

    act(fighter, foe, ask) {
      const place = foe(fighter);
      const [actor, target] = [doubles[fighter], place < 0 ? undefined : doubles[place]];
      if (!actor || !target || !actor.isReady(ask)) return;
      const { weapon, burst } = actor.manner;
      const [spent, magazine] = [roundsSpent(weapon, burst), weapon.gun?.rounds ?? 0];
      if (actor.fired + spent > magazine) {
        actor.fired = 0;
        actor.busy = (weapon.gun?.reload ?? 0) - 1;
        return;
      }
      actor.resting = actor.speed === 0;
      const attack = actor.attackOn(target, place);
      for (let left = attacksInRound(actor.speed, weapon); left > 0; left--) {
        if (isDown(target.wound) || actor.fired + spent > magazine) return;
        actor.fired += spent;
        const fall = ask(attack.roll);
        if (fall === "jammed") actor.busy = pack.combatReadings.clearingRounds;
        if (fall === "wrecked") [actor.manner, actor.fired] = [BARE, 0];
        if (fall === "jammed" || fall === "wrecked") return;
        land(attack, target.victim, fall, pack, ask, undefined, injury);
        target.wound = injury.wound;
        target.stunned = Math.max(target.stunned, injury.stunned);
        if (injury.harm !== "stun" && injury.resisted !== undefined)
          target.resisted = injury.resisted && target.resisted !== false;
      }
    },
  };
}
