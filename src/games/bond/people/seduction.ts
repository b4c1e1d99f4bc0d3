import type { Chance } from "../../../dice/chance.ts";
import { chanceOf, type Odds, oddsAfter, oddsOf } from "../../../rules/odds.ts";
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
export function wholeAttempt(suit: Suit, meeting: Meeting): Chance {
  const { pack } = meeting;
  const isOpen = (state: Suit): boolean => !isWon(state, pack) && !isLost(state, pack);
  let odds = oddsOf(() => suit);
  while (odds.results.some(({ value }) => isOpen(value))) {
    const tasks = new Map(odds.results.map(({ value }) => [value, stageTask(value, meeting)]));
    odds = oddsAfter(
      odds,
      (state, ask) => {
        const task = isOpen(state) && tasks.get(state);
        return task ? suitAfter(state, tryStage(task, meeting, judgeBy(ask), judgeBy(ask))) : state;
      },
      ({ passed, setbacks }) => `${passed} ${setbacks}`,
    );
  }
  return chanceOf(odds, (state) => isWon(state, pack));
}
