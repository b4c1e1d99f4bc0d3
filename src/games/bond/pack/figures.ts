import * as z from "zod/mini";
import { line, whole } from "../../../rules/schema.ts";
import { DAMAGE_CLASSES, QUALITIES } from "../terms.ts";

export const amount = () => whole(0, 1_000_000);

/** Steps on the Ease Factor ladder. */
export const steps = () => whole(-20, 20);

export const names = () => z.array(line());

export const quality = () => z.literal(QUALITIES);

export const damageClass = () => z.enum(DAMAGE_CLASSES);

/** One cell for each of Quality 1, 2, 3, 4 and Failure. */
export function perQuality<Cell extends z.ZodMiniType>(cell: Cell) {
  return z.tuple([cell, cell, cell, cell, cell]);
}

/** Rows in rising order. Each holds up to its `upTo`, and the last holds for all the rest. */
export function rows<Figures extends z.core.$ZodLooseShape>(figures: Figures) {
  return z.array(z.strictObject({ upTo: z.optional(amount()), ...figures })).check(z.minLength(1));
}

export function rowFor<Row extends { readonly upTo?: number }>(table: readonly Row[], score: number): Row {
  const row = table.find(({ upTo }) => upTo === undefined || score <= upTo) ?? table.at(-1);
  if (!row) throw new Error("A table has no rows.");
  return row;
}
