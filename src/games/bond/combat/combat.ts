import type { Combat, Condition } from "../../../rules/fight/combat.ts";
import { deedsOf } from "../../../rules/fight/deed.ts";
import { count } from "../../../rules/words.ts";
import { speed } from "../body.ts";
import type { BondKit } from "../kit.ts";
import { apply, UNPLAYED } from "../play.ts";
import { WOUND_NAMES } from "../sheet.ts";
import { CHARACTERISTICS } from "../terms.ts";
import { extraSchema, opponent } from "./opponents.ts";
import { FORECAST_RANGES, rehearse, tactics } from "./rehearsal.ts";
import { type BondStyle, type Fighter, isOut, losesToPain, sightOf, stanceSchema, turnsLeft } from "./stance.ts";
import { isDown } from "./wounds.ts";

const ORDINARY = 8;

function conditions(who: Fighter, _pack: unknown, withFigures: boolean): Condition[] {
  const { wound, prone, moving, dodging } = sightOf(who);
  if (isDown(wound)) return [{ text: WOUND_NAMES[wound], tone: "out" }];
  const { stance, clock } = who;
  const lasting = (text: string, rounds: number): string | false =>
    rounds > 0 && (withFigures ? `${text}, ${count(rounds, "round")}` : text);
  const hurts = [
    wound !== "none" && WOUND_NAMES[wound],
    lasting("Out cold", turnsLeft(who, "outUntil")),
    lasting("Stunned", turnsLeft(who, "stunnedUntil")),
    turnsLeft(who, "pinnedUntil") > 0 && "Pinned",
    losesToPain(who) && "In pain",
  ];
  const isAiming = stance.aimedAt === clock || stance.aimedAt === clock - 1;
  const task = isAiming ? "Aiming" : lasting("Busy", turnsLeft(who, "busyUntil"));
  const notes = [prone && "Prone", dodging && "Dodging", moving && "Moving", task];
  return [
    ...hurts.flatMap((text): Condition[] => (text ? [{ text, tone: "hurt" }] : [])),
    ...notes.flatMap((text): Condition[] => (text ? [{ text, tone: "note" }] : [])),
  ];
}

export const combat: Combat<BondKit, BondStyle> = {
  words: { round: "Round", turn: "turn", point: "Speed" },
  declares: true,
  fresh: {},
  stanceSchema,
  extraSchema,
  apply,
  pace: (agent, pack) => ({ points: [speed(agent, pack).value], tie: 0 }),
  tieDie: (pack) => pack.combatRound.tieDie,
  isOut,
  conditions,
  sight: sightOf,
  standIn: ({ wound, prone, moving, dodging }) => ({
    choices: {
      game: "bond",
      name: "",
      npc: true,
      characteristics: Object.fromEntries(CHARACTERISTICS.map((name) => [name, ORDINARY])),
    },
    play: { ...UNPLAYED, wound },
    stance: { prone, movedAt: moving ? 0 : undefined, dodgedAt: dodging ? 0 : undefined },
  }),
  assumption: `no armour, and ${ORDINARY} in every characteristic`,
  opponents: ({ opponents }) => ({ kinds: Object.keys(opponents.kinds), strengths: Object.keys(opponents.strengths) }),
  opponent: (...wish) => ({ choices: opponent(...wish), play: UNPLAYED }),
  ranges: FORECAST_RANGES,
  tactics,
  rehearse,
};

export const inBout = deedsOf(combat);
