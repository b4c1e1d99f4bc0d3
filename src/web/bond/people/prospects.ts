import {
  answerTo,
  attitudeName,
  type Meeting,
  shareLearned,
  willpowerOf,
} from "../../../games/bond/people/approach.ts";
import type { Tactic } from "../../../games/bond/people/encounter.ts";
import { stageOdds, suitOf } from "../../../games/bond/people/seduction.ts";
import { improved } from "../../../games/bond/quality.ts";
import type { Task } from "../../../games/bond/task.ts";
import { QUALITIES } from "../../../games/bond/terms.ts";
import { chanceOf, oddsOf } from "../../../rules/odds.ts";
import type { Segment, Tone } from "../../parts/parts.ts";
import { taskSegments } from "../odds.ts";

const STAGE = [
  ["passed", "Passed", "best"],
  ["resisted", "Resisted", "slim"],
  ["failed", "Failed", "none"],
] as const;
const ANSWERS = [
  ["yes", "Yes", "best"],
  ["perhaps", "Perhaps", "fair"],
  ["no", "No", "none"],
] as const;
const SHARES: readonly Tone[] = ["best", "good", "fair", "slim"];

/** An approach's odds, in terms of what comes of it. */
export function prospects(tactic: Tactic, task: Task, meeting: Meeting, pledge: number): Segment[] {
  const { encounter, pack } = meeting;
  const willpower = willpowerOf(meeting);
  switch (tactic) {
    case "reaction":
      return taskSegments(task, pack).map((segment, place) => ({
        ...segment,
        label: attitudeName(QUALITIES[place] ?? "failure", pack),
      }));
    case "seduce": {
      const odds = stageOdds(suitOf(encounter, pack), meeting);
      return STAGE.map(([result, label, tone]) => ({
        label,
        tone,
        chance: chanceOf(odds, (value) => value === result),
      }));
    }
    case "persuade": {
      const odds = oddsOf((ask) => answerTo(ask(task.roll), willpower, pack));
      return ANSWERS.map(([answer, label, tone]) => ({
        label,
        tone,
        chance: chanceOf(odds, (value) => value === answer),
      }));
    }
    default: {
      const odds = oddsOf((ask) => shareLearned(improved(ask(task.roll), pledge), willpower, pack));
      return [...new Set(pack.results.information)].map((share, place) => ({
        label: share > 0 ? `Learn ${share}%` : "A lie",
        tone: share > 0 ? (SHARES[place] ?? "slim") : "bad",
        chance: chanceOf(odds, (value) => value === share),
      }));
    }
  }
}
