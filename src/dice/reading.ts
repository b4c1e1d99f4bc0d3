import { compounds, dieName, type Expression, type Keep, type Notation, type Pool, type Span } from "./expression.ts";
import type { Die, Rolled } from "./roll.ts";

const ROUNDINGS: Readonly<Record<string, string>> = {
  floor: "division rounds down",
  ceil: "division rounds up",
  round: "division rounds to the nearest",
};

/** How notation was read, wherever another roller might read it otherwise. Empty for plain dice and sums. */
export function readingOf({ pools, expression }: Notation): string {
  const parts = pools.flatMap(({ pool }) => {
    const steps = stepsOf(pool);
    return steps.length > 0 ? `${pool.count}${dieName(pool)}: ${steps.join(", then ")}` : [];
  });
  return [...parts, ...new Set(roundingsIn(expression))].join("; ");
}

function roundingsIn(expression: Expression): string[] {
  if (expression.kind !== "operation") return [];
  const own = ROUNDINGS[expression.operator];
  return [...roundingsIn(expression.left), ...(own ? [own] : []), ...roundingsIn(expression.right)];
}

function stepsOf(pool: Pool): string[] {
  const { first, sides, reroll, explode, least, most, keeps = [], successes, failures } = pool;
  const last = first + sides - 1;
  const faces = (spans: readonly Span[]): string => spans.map((span) => facesIn(span, first, last)).join(" and ");
  const values = (span: Span): string => (compounds(pool) ? valuesIn(span) : faces([span]));
  const explosions = {
    add: "roll another die for each of the",
    once: "roll another die, once, for each of the",
    compound: "roll again and add to the same die on",
    penetrate: "roll again and add one less to the same die on",
  };
  const steps = [
    reroll && `reroll ${faces(reroll.faces)} ${reroll.once ? "once" : "until they stop"}`,
    explode && `${explosions[explode.style]} ${faces(explode.faces)}`,
    least > first && `count anything under ${least} as ${least}`,
    most < last && `count anything over ${most} as ${most}`,
    ...keeps.map(keepInWords),
    successes && `count ${values(successes)} as successes`,
    failures && `take one off for ${values(failures)}`,
  ];
  return steps.filter((step) => typeof step === "string");
}

function keepInWords({ drop, highest, count }: Keep): string {
  return `${drop ? "drop" : "keep"} the ${highest ? "highest" : "lowest"}${count === 1 ? "" : ` ${count}`}`;
}

function facesIn(span: Span, first: number, last: number): string {
  const [low, high] = [Math.max(span.low, first), Math.min(span.high, last)];
  return low === high ? `${low}s` : `${low}s ${high === low + 1 ? "and" : "to"} ${high}s`;
}

function valuesIn({ low, high }: Span): string {
  if (low === high) return `${low}s`;
  return high === Number.MAX_SAFE_INTEGER ? `${low} or more` : `${high} or less`;
}

/** The expression as it was typed, on one line and without its label. */
export function expressionOf({ text, start, end }: Notation): string {
  return oneLine(text.slice(start, end)).trim();
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, " ");
}

/** The expression as it was typed, with each pool's dice in its place. */
export function workingOf({ text, start, end, pools }: Notation, { dice }: Rolled): (string | Die[])[] {
  const thrown = pools.map((): Die[] => []);
  for (const die of dice) thrown[die.pool]?.push(die);
  const between = (from: number, to: number): string => oneLine(text.slice(from, to));
  const pieces = pools.flatMap((place, index) => [
    between(pools[index - 1]?.end ?? start, place.start),
    thrown[index] ?? [],
  ]);
  return [...pieces, between(pools.at(-1)?.end ?? start, end).trimEnd()].filter((piece) => piece !== "");
}

/** A die in plain text: `6!` exploded, `1r` was rerolled, `(2)` was dropped, `1→2` counts as 2, `9*` is a success. */
export function dieInText({ face, value, kept, rerolled, exploded, score }: Die): string {
  const counted = score === undefined ? "" : score > 0 ? "*" : "f";
  const text = `${face}${exploded ? "!" : ""}${value === undefined ? "" : `→${value}`}${counted}`;
  return rerolled ? `${text}r` : kept ? text : `(${text})`;
}

/** The working in plain text: `[6, 4, (1), 3]+2`. */
export function workingInText(notation: Notation, rolled: Rolled, show: (die: Die) => string = dieInText): string {
  const pieces = workingOf(notation, rolled);
  return pieces.map((piece) => (typeof piece === "string" ? piece : `[${piece.map(show).join(", ")}]`)).join("");
}
