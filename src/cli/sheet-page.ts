import { printedSheet } from "../files/layouts.ts";
import { placeOf } from "../files/place.ts";
import { placed } from "../files/yaml-tree.ts";
import type { Sheet } from "../rules/character.ts";
import type { Problem } from "../rules/problem.ts";
import { count } from "../rules/words.ts";
import { wrapped } from "./layout.ts";
import type { Seated } from "./seated.ts";
import { blockText, heading, item } from "./sheet-text.ts";
import { paint } from "./terminal.ts";

/** A whole sheet, ending with whether it is legal. */
export async function sheetPage(file: Seated, sheet: Sheet, explains: boolean): Promise<string> {
  const { concept } = file.character.choices;
  const top = [
    paint.bold(sheet.name) + (sheet.condition ? `  ${paint.bad(sheet.condition)}` : ""),
    paint.dim([sheet.headline, file.pack.title].filter(Boolean).join(" · ")),
    ...(concept ? wrapped(concept) : []),
  ];
  const blocks = await printedSheet(file, sheet);
  const lineFor = (mark: string, problem: Problem): string => {
    const found = placed(file.tree, problem, file.path);
    return item(mark, found.line === undefined ? found.message : `${found.message} ${paint.dim(placeOf(found))}`);
  };
  const standing = file.character.play.accepted === undefined ? "Legal, and ready for play" : "In play";
  const verdict = [
    heading(
      sheet.legal
        ? standing
        : file.standIn
          ? "Not checked"
          : `A draft, with ${count(sheet.problems.length, "problem")}`,
    ),
    ...sheet.problems.map((problem) => lineFor(paint.bad("×"), problem)),
    ...sheet.reminders.map((reminder) => lineFor(paint.warn("·"), reminder)),
  ];
  return [top.join("\n"), ...blocks.map((block) => blockText(block, explains)), verdict.join("\n")].join("\n\n");
}
