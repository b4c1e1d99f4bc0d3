import type { VNode } from "preact";
import type { Meeting } from "../../../games/bond/people/approach.ts";
import { isWon, suitOf, wholeAttempt } from "../../../games/bond/people/seduction.ts";
import { count, signed } from "../../../rules/words.ts";
import { classes } from "../../parts/parts.ts";

/** How far a seduction has come, and its chance of going the whole way. */
export function Stages({ meeting }: { meeting: Meeting }): VNode {
  const { encounter, pack } = meeting;
  const { stages, newReaction } = pack.seduction;
  const suit = suitOf(encounter, pack);
  const won = suit.rewarded ? "Won over." : `Won over: roll a new Reaction, at ${signed(newReaction)}.`;
  return (
    <div class="stack tight">
      <div class="stages" aria-hidden="true">
        {stages.map(({ name }, place) => (
          <span key={name} class={classes(place < suit.passed && "passed", place === suit.passed && "here")} />
        ))}
      </div>
      {isWon(suit, pack) ? (
        <p>{won}</p>
      ) : (
        <p class="cluster spread">
          <span>
            <strong>{stages[suit.passed]?.name}</strong>{" "}
            <span class="small muted">
              {suit.passed + 1} of {stages.length}
              {suit.setbacks > 0 && `, ${count(suit.setbacks, "setback")}`}
            </span>
          </span>{" "}
          <span class="small">
            Whole attempt <b class="figure">{wholeAttempt(suit, meeting).percent()}</b>
          </span>
        </p>
      )}
    </div>
  );
}
