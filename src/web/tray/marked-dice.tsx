import type { VNode } from "preact";
import { parse } from "../../dice/parse.ts";
import { dieInText, workingOf } from "../../dice/reading.ts";
import type { Die, Rolled } from "../../dice/roll.ts";
import { classes } from "../parts/classes.ts";
import "./marked-dice.css";

const MOST_DRAWN = 60;

/** A roll as it was typed, with every die in its place and marked. */
export function MarkedDice({ rolled }: { rolled: Rolled }): VNode {
  const pieces = workingOf(parse(rolled.notation), rolled);
  const isCrowded = rolled.dice.length > MOST_DRAWN;
  const working = (
    <p class="marked-dice figure">
      {pieces.map((piece) => {
        if (typeof piece === "string") return <span>{piece}</span>;
        return isCrowded ? <span>{`[${piece.map(dieInText).join(", ")}]`}</span> : piece.map(markedDie);
      })}
    </p>
  );
  if (!isCrowded) return working;
  return (
    <details>
      <summary class="small muted">{`All ${rolled.dice.length} dice`}</summary>
      {working}
    </details>
  );
}

function markedDie({ sides, face, kept, value, rerolled, exploded, score = 0 }: Die): VNode {
  const fate = rerolled ? "rerolled" : !kept && "dropped";
  const counted = score > 0 ? "success" : score < 0 && "failure";
  const marks = classes(fate, exploded && "exploded", counted);
  return (
    <span class={classes("die", sides !== 6 && "round", marks)} title={marks || undefined}>
      {value === undefined ? face : `${face}→${value}`}
      {marks && <span class="sr-only">{` ${marks}`}</span>}
    </span>
  );
}
