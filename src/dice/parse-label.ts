import type { Scanner } from "./scanner.ts";

const SPLIT_MODIFIER = /(?:k[hl]?|d[hl]|r[ro]?|cs|min|max) ?[\d<>=]+(?![a-z])|[kd][hl]\b|!/y;
const WORDED_MODIFIER = /(?:keep|drop) +(?:the +)?(?:high|low|\d)|re-?roll +\d/y;
const MORE_ARITHMETIC = /(?:[+*]| -) *(?:\d|d[\d%])|-\d*d\d/;

/** Mistakes that look like the start of a label, and what to say of each. */
const MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/\)/y, "This bracket was never opened. Remove it, or add ( before it."],
  [/[.,]\d+/y, "Only whole numbers can be used. For a half, write /2."],
  [/\d*d[\d%]+|[\d(]+/y, "A sign must come before this, such as + or *. If it is a label, put # before it."],
  [/[<>=≤≥]+/y, "A target counts dice, so it goes straight after them, as in 5d10>=8. A total cannot have one."],
  [SPLIT_MODIFIER, "This must come straight after its dice, as in 4d6kh3+2. If it is a label, put # before it."],
  [/(?:adv|dis)\b/y, "For advantage write 2d20kh1, and for disadvantage 2d20kl1. If it is a label, put # before it."],
  [WORDED_MODIFIER, "Write kh3 to keep three, dl1 to drop one, or r1 to reroll. If it is a label, put # before it."],
];

/** What follows the expression. Anything that may have been meant as part of the roll is refused, never passed over. */
export function readLabel(scanner: Scanner): string {
  const { at, text, plain } = scanner;
  if (scanner.peek() === "#") return oneLine(text.slice(at + 1));
  for (const [pattern, message] of MISTAKES) {
    const seen = scanner.sees(pattern);
    if (seen) scanner.refuse("notation", message, at, at + seen.length);
  }
  if (!/[ \]]/.test(plain.charAt(at - 1)) || /[%^&/\\{}|]/.test(scanner.peek())) {
    const message = "This is not dice notation. Try kh, kl, dh, dl, r, ro, !, min or max, or put # before a label.";
    scanner.refuse("notation", message, at, at + (scanner.sees(/[a-z]+/y)?.length ?? 1));
  }
  const more = MORE_ARITHMETIC.exec(plain.slice(at).split("#")[0] ?? "");
  if (more) {
    const message =
      "This could be more of the roll, or part of the label. To roll it, put the words in square brackets, " +
      "as in 2d6[fire]+3. To keep it as a label, put # before the words.";
    scanner.refuse("ambiguous", message, at + more.index, at + more.index + more[0].length);
  }
  return oneLine(text.slice(at));
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, " ").trim();
}
