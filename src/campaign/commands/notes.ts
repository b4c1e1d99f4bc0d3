import * as z from "zod/mini";
import type { Note } from "../../rules/campaign.ts";
import { commandsFor, findThing, setting } from "../../rules/command.ts";
import { difference } from "../../rules/data.ts";
import type { Kit } from "../../rules/kit.ts";
import { ok } from "../../rules/problem.ts";
import { id, line, prose } from "../../rules/schema.ts";
import { titleOf } from "./missions.ts";

const define = commandsFor<Kit>();

export const noteCommands = {
  /** Without `note` it makes one, whose id is the command's. A note is the game master's alone until `revealed`. */
  "write-note": define({
    input: () =>
      z.strictObject({
        note: z.optional(id()),
        title: z.optional(line()),
        text: z.optional(prose()),
        revealed: z.optional(z.boolean()),
      }),
    decide(input, { campaign, id: fresh }) {
      const found = input.note === undefined ? ok(undefined) : findThing(campaign.notes, input.note, "notes");
      if (!found.ok) return found;
      const before = found.value;
      const { title = before?.title ?? "", text = before?.text ?? "", revealed = before?.revealed ?? false } = input;
      const note: Note = { id: before?.id ?? fresh, title, text, revealed };
      const change = {
        events: setting(difference(before, note, ["notes", note.id])),
        about: [`notes/${note.id}`] as const,
      };
      return revealed && !before?.revealed
        ? ok({ ...change, text: `Revealed ${titleOf(note)}`, audience: "table" })
        : ok({ ...change, text: `Wrote the note ${titleOf(note)}`, quiet: true, audience: [] });
    },
  }),

  "delete-note": define({
    input: () => z.strictObject({ note: id() }),
    decide({ note: id }, { campaign }) {
      const note = findThing(campaign.notes, id, "notes");
      if (!note.ok) return note;
      const events = setting([{ path: ["notes", id] }]);
      return ok({ text: `Deleted the note ${titleOf(note.value)}`, events, quiet: true, audience: [] });
    },
  }),
};
