import type { Combat, Condition } from "../../../rules/fight/combat.ts";
import { deedsOf } from "../../../rules/fight/deed.ts";
import type { AdKit } from "../kit.ts";
import type { AdPack } from "../pack.ts";
import { apply, UNPLAYED } from "../play.ts";
import { extra, extraSchema, ordinary } from "./extras.ts";
import { FORECAST_RANGES, rehearse, tactics } from "./rehearsal.ts";
import { type AdStyle, type Fighter, figuresOf, isKnockedDown, sightOf, stanceSchema } from "./stance.ts";

function conditions(who: Fighter, pack: AdPack, withFigures: boolean): Condition[] {
  const { state, shock, stun, encumbered } = figuresOf(who, pack);
  if (state === "dead") return [{ text: "Dead", tone: "out" }];
  const hurts = [
    shock > 0 && (withFigures ? `${shock} Shock` : "Wounded"),
    stun > 0 && (withFigures ? `${stun} Stun` : state === "up" && "Dazed"),
    state === "up" && isKnockedDown(who) && "Knocked down",
  ];
  return [
    ...(state === "up" ? [] : [{ text: "Unconscious", tone: "out" } as const]),
    ...hurts.flatMap((text): Condition[] => (text ? [{ text, tone: "hurt" }] : [])),
    ...(encumbered && withFigures ? [{ text: "Encumbered", tone: "note" } as const] : []),
  ];
}

export const combat: Combat<AdKit, AdStyle> = {
  words: { round: "Turn", turn: "action", point: "Initiative" },
  fresh: {},
  stanceSchema,
  extraSchema,
  apply,
  pace(hero, pack) {
    const { initiative, characteristics } = figuresOf(hero, pack);
    const points = [initiative.value, Math.floor(initiative.value / pack.combatTurn.divisor)];
    return { points, tie: characteristics.dexterity.value };
  },
  isOut: (who, pack) => figuresOf(who, pack).state !== "up",
  conditions,
  sight: sightOf,
  standIn({ state, down }, pack) {
    const choices = ordinary("", 1, [], pack);
    const { consciousnessLevel, lifeLevel } = figuresOf({ choices, play: UNPLAYED }, pack);
    const [shock, stun] = [
      state === "dead" ? lifeLevel.value : 0,
      state === "unconscious" ? consciousnessLevel.value : 0,
    ];
    return { choices, play: { ...UNPLAYED, shock, stun }, stance: { downUntil: Number(down) } };
  },
  assumption: "an ordinary, unhurt target with no armour, who would block a strike at Melee-1",
  opponents: ({ extras }) => ({ kinds: Object.keys(extras.kinds), strengths: Object.keys(extras.strengths) }),
  opponent: extra,
  ranges: FORECAST_RANGES,
  tactics,
  rehearse,
};

export const inBout = deedsOf(combat);
