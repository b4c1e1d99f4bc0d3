import type { Entry } from "../../campaign/entry.ts";
import { parse } from "../../dice/parse.ts";
import { workingInText } from "../../dice/reading.ts";
import { isNotationReport, rolledFrom } from "../../rules/notation.ts";

/** Discord's limit for one message. */
export const MOST_CHARACTERS = 2000;

/**
 * Users' text on one line, with a backslash before every mark that Discord could read as markup, a mention, a link
 * or an emoji's name. It is cut first, and comes out at most twice as long as `most`.
 */
export function plain(text: string, most: number): string {
  const letters = [...text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim()];
  const cut = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
  return cut.replace(/[\\*_~`|<>@#[\]]|:(?=\S)|(?<=\p{L})\.(?=\p{L})/gu, "\\$&");
}

/** One entry as a line of chat. Users' text never starts the line, where it could be a heading, a list or a quote. */
export function lineOf(entry: Entry): string {
  const typed = entry.thrown?.some(({ typed }) => typed) ? " · *real dice*" : "";
  const dice = entry.thrown ? ` · ${plain(diceOf(entry), 200)}${typed}` : "";
  return `**${plain(entry.by.name, 60)}** · ${entry.amends ? "*Amended:* " : ""}${plain(entry.text, 600)}${dice}`;
}

function diceOf({ report, thrown = [] }: Entry): string {
  if (isNotationReport(report)) return workingInText(parse(report.notation), rolledFrom(report, thrown));
  return thrown
    .map(({ sides, faces }) => `${faces.length > 1 ? faces.length : ""}d${sides} [${faces.join(", ")}]`)
    .join(", ");
}
