import { CERTAIN, Chance, gcd, NEVER } from "../../../dice/chance.ts";
import { chanceOf, type Odds, oddsOf } from "../../../rules/odds.ts";
import { easeToResist } from "../ease.ts";
import type { BondPack } from "../pack.ts";
import { type Judge, judgeBy } from "../scenes/judge.ts";
import { aidsFor, type Task, taskOf } from "../task.ts";
import { type Meeting, resistTask } from "./approach.ts";
import type { Encounter } from "./encounter.ts";

export type Suit = NonNullable<Encounter["seduction"]>;

export type StageResult = "passed" | "resisted" | "failed";

export function isWon({ passed }: Suit, pack: BondPack): boolean {
  return passed >= pack.seduction.stages.length;
}

export function isLost({ setbacks }: Suit, pack: BondPack): boolean {
  return setbacks >= pack.setbacks.most;
}

/** The attempt under way. After one that was lost, it is a new one, and the harder for it. */
export function suitOf({ seduction }: Encounter, pack: BondPack): Suit {
  if (!seduction) return { passed: 0, setbacks: 0 };
  return isLost(seduction, pack) ? { passed: 0, setbacks: 0, rebuffed: true } : seduction;
}

export function stageTask(suit: Suit, { encounter, actor, subject, modifiers, pack }: Meeting): Task {
  const { stages, attraction, connoisseur, afterSetback } = pack.seduction;
  const stage = stages[suit.passed];
  const isImpressed = encounter.connoisseur !== undefined && encounter.connoisseur !== "failure";
  const all = [
    ...aidsFor(actor, "Seduction", pack).filter(({ label }) => label === "Appearance"),
    { label: "Their weakness", steps: subject?.choices.weaknesses?.includes("Attraction") ? attraction : 0 },
    { label: "Connoisseur", steps: isImpressed ? connoisseur : 0 },
    { label: "An earlier setback", steps: suit.setbacks > 0 || suit.rebuffed ? afterSetback : 0 },
    ...modifiers,
  ];
  return taskOf(actor, "Seduction", { ease: stage?.ease, label: stage?.name, modifiers: all }, pack);
}

/** One stage: the actor's roll, and if it succeeds the subject's roll to resist. */
export function tryStage(task: Task, meeting: Meeting, actor: Judge, subject: Judge): StageResult {
  const quality = actor("action", task);
  if (quality === "failure") return "failed";
  const resistance = subject("answer", resistTask(meeting, { ease: easeToResist(quality, meeting.pack) }));
  return resistance === "failure" ? "passed" : "resisted";
}

export function suitAfter(suit: Suit, result: StageResult): Suit {
  return result === "passed" ? { ...suit, passed: suit.passed + 1 } : { ...suit, setbacks: suit.setbacks + 1 };
}

export function stageOdds(suit: Suit, meeting: Meeting): Odds<StageResult> {
  const task = stageTask(suit, meeting);
  return oddsOf((ask) => tryStage(task, meeting, judgeBy(ask), judgeBy(ask)));
}

/** The chance of passing every stage that is left. */
export function wholeAttempt(start: Suit, meeting: Meeting): Chance {
  const known = new Map<string, Chance>();
  function from(suit: Suit): Chance {
    if (isWon(suit, meeting.pack)) return CERTAIN;
    if (isLost(suit, meeting.pack)) return NEVER;
    const key = `${suit.passed} ${suit.setbacks}`;
    const chance = known.get(key) ?? onward(suit);
    known.set(key, chance);
    return chance;
  }
  function onward(suit: Suit): Chance {
    const passes = chanceOf(stageOdds(suit, meeting), (result) => result === "passed");
    const [ahead, back] = [from(suitAfter(suit, "passed")), from(suitAfter(suit, "failed"))];
    const { ways, outOf } = passes.times(ahead).plus(passes.not().times(back));
    // Left unreduced, the fraction would double in length at every stage.
    const shared = gcd(ways, outOf);
    return new Chance(ways / shared, outOf / shared);
  }
  return from(start);
}
