import * as z from "zod/mini";
import { parse } from "../../dice/parse.ts";
import { expressionOf } from "../../dice/reading.ts";
import { commandsFor } from "../../rules/command.ts";
import type { Kit } from "../../rules/kit.ts";
import { type NotationReport, orRefusal, throwNotation } from "../../rules/notation.ts";
import { ok } from "../../rules/problem.ts";

const define = commandsFor<Kit>();

export const rollCommands = {
  /** Rolls any notation. A `secret` roll is for its sender and the game master alone. */
  roll: define({
    input: () => z.strictObject({ notation: z.string(), secret: z.optional(z.boolean()) }),
    allows: () => true,
    decide({ notation: typed, secret }, { dice, seat }) {
      const notation = orRefusal(() => parse(typed));
      if (!notation.ok) return notation;
      const rolled = throwNotation(notation.value, dice);
      if (!rolled.ok) return rolled;
      const { label, total } = rolled.value;
      const report: NotationReport = { kind: "notation", notation: typed, total };
      const text = `Rolled ${expressionOf(notation.value)}${label && ` (${label})`}: ${total}`;
      const onlySender = seat.role === "gm" ? [] : [seat.id];
      return ok({ text, report, events: [], audience: secret ? onlySender : "table" });
    },
  }),
};
