import { dieName } from "../dice/expression.ts";
import type { Random } from "../dice/random.ts";
import { fail, type Problem, type Result, unreadable } from "./problem.ts";
import { type Ask, type Call, outcomeAt } from "./roll.ts";
import { count } from "./words.ts";

/** Dice as they fell. */
export interface Thrown {
  readonly label: string;
  readonly sides: number;
  readonly faces: readonly number[];
  /** Somebody typed these in from real dice. */
  readonly typed?: true;
  readonly hidden?: true;
}

/** The dice of one action. */
export interface Dice {
  readonly ask: Ask;
  /** Throws dice whose every face matters, as in notation. */
  faces(call: Call): readonly number[];
  /** Everything thrown so far, in order. */
  readonly thrown: readonly Thrown[];
}

/** The same dice, thrown where players neither see nor type them. */
export function behindScreen({ ask, faces, thrown }: Dice): Dice {
  return { thrown, ask: (roll) => ask({ ...roll, hidden: true }), faces: (call) => faces({ ...call, hidden: true }) };
}

export interface DiceSource {
  readonly random: Random;
  /** Faces of real dice, in the order that the rule rolls them. On a d10 or d100, 0 is the top face. */
  readonly typed?: readonly number[];
  /** Which calls take typed faces. All of them if left out. */
  readonly mayType?: (call: Call) => boolean;
  /** When the typed faces run out, stop and say which dice are wanted, rather than roll them. */
  readonly prompt?: boolean;
  /** The dice of the action that is being amended. */
  readonly kept?: readonly Thrown[];
}

/** The problem that asks for more real dice. */
export interface DiceWanted extends Problem {
  readonly call: Call;
}

export function isDiceWanted(problem: Problem): problem is DiceWanted {
  return problem.code === "dice-wanted";
}

export function totalOf(thrown: Thrown | undefined): number {
  return thrown?.faces.reduce((total, face) => total + face, 0) ?? 0;
}

/** Runs a rule with dice. A typed face that no die has, or one too many, voids the whole of it. */
export function withDice<T>(source: DiceSource, rule: (dice: Dice) => Result<T>): Result<T> {
  const typed = source.typed ?? [];
  const kept = [...(source.kept ?? [])];
  const thrown: Thrown[] = [];
  let used = 0;
  let fault: Problem | DiceWanted | undefined;

  function typedFace({ label, sides, first = 1 }: Call): number {
    const given = typed[used++] ?? 0;
    const face = given === 0 && (sides === 10 || sides === 100) ? sides : given;
    const last = first + sides - 1;
    if (Number.isInteger(face) && face >= first && face <= last) return face;
    const message = `${label} is rolled on a ${dieName({ sides, first })}, which has no face ${given}. Give ${first} to ${last}.`;
    fault ??= { code: "bad-face", path: ["dice", used - 1], message };
    return first;
  }

  function fresh(call: Call): Thrown {
    const { label, sides, first = 1, count = 1, hidden } = call;
    const mayType = source.mayType?.(call) ?? true;
    const given = mayType ? Math.min(count, typed.length - used) : 0;
    if (mayType && given < count && source.prompt) {
      const wanted = { label, sides, count: count - given, ...(first !== 1 && { first }) };
      fault ??= {
        code: "dice-wanted",
        path: ["dice"],
        message: `Roll ${wanted.count}${dieName(call)}: ${label}.`,
        call: wanted,
      };
    }
    const faces = [];
    for (let die = 0; die < count; die++) faces.push(die < given ? typedFace(call) : source.random(sides) + first - 1);
    return { label, sides, faces, ...(given > 0 && { typed: true }), ...(hidden && { hidden }) };
  }

  function thrownFor(call: Call): Thrown {
    const at = kept.findIndex(
      (old) => old.label === call.label && old.sides === call.sides && old.faces.length === (call.count ?? 1),
    );
    const dice = (at < 0 ? undefined : kept.splice(at, 1)[0]) ?? fresh(call);
    thrown.push(dice);
    return dice;
  }

  const result = rule({
    thrown,
    ask: (roll) => outcomeAt(roll, totalOf(thrownFor(roll))),
    faces: (call) => thrownFor(call).faces,
  });
  if (fault) return fail("input", [fault]);
  if (!result.ok || used === typed.length) return result;
  const message = `${count(typed.length, "face was", "faces were")} given, and only ${count(used, "die was", "dice were")} rolled.`;
  return unreadable("extra-face", `${message} Leave out the rest.`, ["dice", used]);
}
