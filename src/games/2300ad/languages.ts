import { type Explained, explain } from "../../rules/explained.ts";
import { nameKey } from "../../rules/names.ts";
import type { Problem } from "../../rules/problem.ts";
import { count } from "../../rules/words.ts";
import type { Languages } from "./choices.ts";
import type { AdPack } from "./pack.ts";

/** Offered when a language is to be chosen, the most widely useful first. Any other may be typed. */
export const COMMON_LANGUAGES = [
  "French",
  "English",
  "German",
  "Mandarin",
  "Spanish",
  "Japanese",
  "Arabic",
  "Portuguese",
  "Russian",
  "Swahili",
  "Hindi",
  "Italian",
  "Swedish",
  "Cantonese",
  "Ukrainian",
  "Farsi",
] as const;

export interface Speech {
  readonly languages: Explained<readonly string[]>;
  /** Extra languages still to be named. Below zero when there are too many. */
  readonly open: number;
}

export function speaks(languages: readonly string[], language: string): boolean {
  return languages.some((known) => nameKey(known) === nameKey(language));
}

/** `learned` came with experience, and `level` is that of Linguistics. */
export function speechOf(
  { native, rule, extra = [] }: Languages,
  learned: readonly string[],
  level: number,
  pack: AdPack,
): Speech {
  const steps: { label: string; figure: string }[] = [];
  const names: string[] = [];
  function add(label: string, language: string | undefined): void {
    if (language === undefined || speaks(names, language)) return;
    names.push(language);
    steps.push({ label, figure: language });
  }
  add("Native", native);
  add("Language of rule", rule);
  const free = names.length;
  for (const language of [...extra, ...learned]) add(pack.languages.skill, language);
  return {
    languages: explain(names, pack.languages, steps),
    open: level * pack.languages.perLevel - (names.length - free),
  };
}

/** A language left unnamed does not make a hero illegal. */
export function languageReminders({ native, rule }: Languages, { open }: Speech, pack: AdPack): Problem[] {
  const reminder = (key: string, message: string): Problem => ({
    code: "language-unnamed",
    path: ["languages", key],
    message,
  });
  return [
    native === undefined && reminder("native", "Name a native language."),
    rule === undefined && reminder("rule", "Name the local language of rule."),
    open > 0 &&
      reminder(
        "extra",
        `${pack.languages.skill} brings ${count(open, "more language")}. Name ${open === 1 ? "it" : "them"}.`,
      ),
  ].filter((found) => found !== false);
}
