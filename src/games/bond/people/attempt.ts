import { signed } from "../../../rules/words.ts";
import { forQuality } from "../quality.ts";
import type { Person } from "../scenes/cast.ts";
import { sinksTo } from "../scenes/judge.ts";
import type { Take } from "../scenes/take.ts";
import {
  answerTo,
  approachTask,
  attitudeName,
  isCharmed,
  type Meeting,
  shareLearned,
  willpowerOf,
} from "./approach.ts";
import type { Approach, Encounter } from "./encounter.ts";
import { isLost, isWon, stageTask, suitAfter, suitOf, tryStage } from "./seduction.ts";

export interface Attempt extends Meeting {
  readonly actor: Person;
  readonly subject: Person;
  /** For a secret roll. */
  readonly pledged?: number;
  readonly revealed?: boolean;
}

/** What an approach changes, and how it is told. */
interface Attempted {
  readonly change?: Partial<Encounter>;
  readonly text: string;
  readonly secret?: string;
}

const REPLIES = { yes: "agrees", perhaps: "wavers: perhaps", no: "refuses" } as const;

export function attempt(approach: Approach, meeting: Attempt, take: Take): Attempted {
  const { encounter, actor, subject, pack } = meeting;
  const [who, whom] = [encounter.actor.name, encounter.subject.name];
  if (approach === "seduce") return court(meeting, take);
  if (approach === "interrogate" || approach === "torture") return question(approach, meeting, take);
  const isAimed = approach === "reaction" || approach === "persuade";
  const quality = take.judge(actor, isAimed ? { aimedAt: subject } : {})("action", approachTask(approach, meeting));
  switch (approach) {
    case "customs": {
      const worth = signed(forQuality(pack.reaction.localCustoms, quality));
      return { change: { customs: quality }, text: `${who} tries the local customs on ${whom}: ${worth} to Reaction.` };
    }
    case "connoisseur": {
      const effect = quality === "failure" ? "is not impressed" : "is impressed";
      return { change: { connoisseur: quality }, text: `${who} chooses the wine, and ${whom} ${effect}.` };
    }
    case "reaction": {
      const { seduction } = encounter;
      const spent = seduction && isCharmed(encounter, pack) && { seduction: { ...seduction, rewarded: true as const } };
      return { change: { reaction: quality, ...spent }, text: `${whom} is ${attitudeName(quality, pack)} to ${who}.` };
    }
    case "persuade":
      return { text: `${who} makes the case, and ${whom} ${REPLIES[answerTo(quality, willpowerOf(meeting), pack)]}.` };
  }
}

function court(meeting: Attempt, take: Take): Attempted {
  const { encounter, actor, subject, pack } = meeting;
  const [who, whom] = [encounter.actor.name, encounter.subject.name];
  const suit = suitOf(encounter, pack);
  const own = take.judge(actor, { aimedAt: subject, veiled: subject.choices.npc });
  const result = tryStage(stageTask(suit, meeting), meeting, own, take.judge(subject));
  const seduction = suitAfter(suit, result);
  const told = {
    passed: `${whom} warms to ${who}`,
    resisted: `${whom} keeps ${who} at a distance`,
    failed: `${who} strikes the wrong note with ${whom}`,
  }[result];
  const next = result === "passed" ? "" : " It is a setback.";
  const end = isWon(seduction, pack)
    ? " That earns a new Reaction."
    : isLost(seduction, pack) && " The attempt is over.";
  return { change: { seduction }, text: `${pack.seduction.stages[suit.passed]?.name}: ${told}.${end || next}` };
}

/** Players read the same line whatever the result, so that they cannot tell a lie from the truth. */
function question(method: "interrogate" | "torture", meeting: Attempt, take: Take): Attempted {
  const { encounter, actor, subject, pledged, revealed, pack } = meeting;
  const [who, whom] = [encounter.actor.name, encounter.subject.name];
  const judge = take.judge(actor, { aimedAt: subject, secret: { pledged, revealed } });
  const quality = judge("action", approachTask(method, meeting));
  const share = shareLearned(quality, willpowerOf(meeting), pack);
  const isHarmed = method === "torture" && sinksTo(quality, pack.torture.woundsFrom);
  const wound = isHarmed ? take.wound(subject, pack.torture.wound, actor) : "none";
  const deed = method === "torture" ? `${who} puts ${whom} under duress` : `${who} interrogates ${whom}`;
  const truth = share > 0 ? `learns ${share}% of what there is to tell` : "is told something false";
  const harm = wound === "none" ? "" : ` ${whom} takes a ${wound} wound.`;
  const secret = `${deed}, and ${truth}.${harm}`;
  const text = revealed ? secret : `${deed}. The GM says what is heard.${subject.choices.npc ? "" : harm}`;
  return { change: method === "interrogate" ? { sessions: encounter.sessions + 1 } : {}, text, secret };
}
