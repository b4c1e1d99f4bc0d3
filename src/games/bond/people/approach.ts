import { explain } from "../../../rules/explained.ts";
import type { Modifier } from "../ease.ts";
import { rowFor } from "../pack/figures.ts";
import type { BondPack } from "../pack.ts";
import type { Agent } from "../play.ts";
import { forQuality } from "../quality.ts";
import type { Circumstances } from "../scenes/conditions.ts";
import { characteristic } from "../scores.ts";
import { type Conditions, type Task, taskAt, taskOf } from "../task.ts";
import type { Quality } from "../terms.ts";
import { APPROACHES, type Approach, type Encounter } from "./encounter.ts";
import type { Answer } from "./rules.ts";

/** What players' odds assume of someone whose figures they may not see. */
export const ASSUMED_WILLPOWER = 10;

/** Two people, and how things stand between them. */
export interface Meeting {
  readonly encounter: Encounter;
  readonly actor: Agent;
  /** Left out by a seat that may not see them. */
  readonly subject?: Agent;
  /** Whatever else the table counts. */
  readonly modifiers: readonly Modifier[];
  readonly pack: BondPack;
}

export function willpowerOf({ subject, pack }: Meeting): number {
  return subject ? characteristic(subject, "Willpower", pack).value : ASSUMED_WILLPOWER;
}

export function resistTask({ subject, pack }: Meeting, conditions: Conditions): Task {
  if (subject) return taskOf(subject, "Willpower", conditions, pack);
  return taskAt("Willpower", explain(ASSUMED_WILLPOWER, pack.resisting, []), conditions, pack);
}

export function attitudeName(reaction: Quality, pack: BondPack): string {
  return forQuality(pack.reaction.attitudes, reaction).name;
}

/** A seduction has run its course, and the new Reaction has not been rolled. */
export function isCharmed({ seduction }: Encounter, pack: BondPack): boolean {
  return seduction !== undefined && seduction.passed >= pack.seduction.stages.length && !seduction.rewarded;
}

/** Whether it has had its one roll. Only the game master calls for another. */
export function isSpent(approach: Approach, encounter: Encounter, pack: BondPack): boolean {
  if (approach === "reaction") return encounter.reaction !== undefined && !isCharmed(encounter, pack);
  return (approach === "customs" || approach === "connoisseur") && encounter[approach] !== undefined;
}

/** What the table may say of the moment, for each approach that has such things. */
export function circumstances(approach: Approach, pack: BondPack): Circumstances {
  if (approach === "interrogate") return { "Exhausted subject": { ease: pack.interrogation.exhausted } };
  return approach === "reaction" ? pack.reaction.conditions : {};
}

function carried(approach: Approach, { encounter, pack }: Meeting): Modifier[] {
  const { customs, reaction, sessions } = encounter;
  switch (approach) {
    case "reaction":
      return [
        { label: "Local Customs", steps: customs ? forQuality(pack.reaction.localCustoms, customs) : 0 },
        { label: "Won over", steps: isCharmed(encounter, pack) ? pack.seduction.newReaction : 0 },
      ];
    case "persuade": {
      const attitude = reaction && forQuality(pack.reaction.attitudes, reaction);
      return attitude ? [{ label: attitude.name, steps: attitude.persuasion }] : [];
    }
    case "interrogate":
      return [{ label: "Sessions without sleep", steps: sessions * pack.interrogation.perRepeat }];
    default:
      return [];
  }
}

/** The actor's roll, for any approach that is a single one. */
export function approachTask(approach: Exclude<Approach, "seduce">, meeting: Meeting): Task {
  const label = approach === "reaction" ? "Reaction" : approach === "persuade" ? "Persuasion" : APPROACHES[approach];
  const modifiers = [...carried(approach, meeting), ...meeting.modifiers];
  return taskOf(meeting.actor, APPROACHES[approach], { label, modifiers }, meeting.pack);
}

export function answerTo(quality: Quality, willpower: number, pack: BondPack): Answer {
  if (quality === "failure") return "no";
  return rowFor(pack.persuasion.byWillpower, willpower).answers[quality - 1] ?? "no";
}

/** The percentage of the truth that a subject gives up. At none, what they say is false. */
export function shareLearned(quality: Quality, willpower: number, pack: BondPack): number {
  const counted = forQuality(rowFor(pack.interrogation.byWillpower, willpower).countsAs, quality);
  return forQuality(pack.results.information, counted);
}
