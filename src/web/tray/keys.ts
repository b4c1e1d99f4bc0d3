import { parse } from "../../dice/parse.ts";
import { attempt, DiceError } from "../../dice/refusal.ts";

/** Changes the expression in some text, and leaves its label alone. */
function editing(text: string, change: (expression: string) => string): string {
  const read = attempt(() => parse(text));
  const end = read instanceof DiceError ? text.length : read.end;
  const [expression, label] = [text.slice(0, end).trimEnd(), text.slice(end).trimStart()];
  return label ? `${change(expression)} ${label}` : change(expression);
}

function joined(expression: string, term: string): string {
  return /(^|[-+*/(,])$/.test(expression) ? expression + term : `${expression}+${term}`;
}

/** One more die: `2d6` becomes `3d6`, or `2d6+d8`. */
export function withDie(text: string, sides: number): string {
  return editing(text, (expression) => {
    const last = new RegExp(`(^|\\+ *)(\\d*)d${sides}([+-]\\d+)?$`, "i");
    if (last.test(expression)) {
      return expression.replace(
        last,
        (_, sign, count, bonus = "") => `${sign}${Number(count || 1) + 1}d${sides}${bonus}`,
      );
    }
    return joined(expression, `d${sides}`);
  });
}

/** One more or less on the total: `2d6+1` becomes `2d6+2`, or `2d6`. */
export function withBonus(text: string, step: 1 | -1): string {
  return editing(text, (expression) => {
    const [whole = "", sign = "+", size = "0"] = /(?<=[\w%!)\]] *)([+-]) *(\d+)$/.exec(expression) ?? [];
    const bonus = Number(sign + size) + step;
    const rest = expression.slice(0, expression.length - whole.length).replace(/[ +-]+$/, "");
    return bonus === 0 ? rest : `${rest}${bonus > 0 ? "+" : ""}${bonus}`;
  });
}
