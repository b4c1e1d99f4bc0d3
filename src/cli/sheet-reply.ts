import type { Sheet, Summary } from "../rules/character.ts";
import type { Reply } from "./answer.ts";
import type { Played } from "./file-table.ts";
import { wrapped } from "./layout.ts";
import { type Seated, sheetOf } from "./seated.ts";
import { paint } from "./terminal.ts";

/** The sheet as JSON. */
export function summaryOf(file: Seated): Summary {
  return file.game.summary(sheetOf(file));
}

/** How a character stands, in one line. */
export function stateLine({ name, headline, condition, experience }: Sheet): string {
  return paint.dim([name, headline, condition ?? "Unhurt", `${experience} experience`].filter(Boolean).join(" · "));
}

/** The reply of a command that changed the file at `index`. */
export function changeReply({ action, files }: Played, index = 0): Reply {
  const file = files[index] ?? files[0];
  return { json: summaryOf(file), text: () => [...wrapped(action.text), stateLine(sheetOf(file))].join("\n") };
}
