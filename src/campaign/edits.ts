import * as z from "zod/mini";
import { isSame, patched, valueAt } from "../rules/data.ts";
import { type Checked, lazy, line, whole } from "../rules/schema.ts";

export const editSchema = lazy(() =>
  z.strictObject({
    path: z.array(z.union([line(), whole(0, 10_000)])).check(z.minLength(1), z.maxLength(6)),
    value: z.optional(z.unknown()),
    add: z.optional(z.unknown()),
    drop: z.optional(z.unknown()),
  }),
);

/**
 * One change to a character's choices: set a `value`, `add` to a list, `drop` from a list, or with none of these remove
 * the key. Each names only its own part, so two people editing one sheet both win.
 */
export type Edit = Checked<typeof editSchema>;

export function edited<T>(data: T, edits: readonly Edit[]): T {
  return edits.reduce((before, { path, value, add, drop }) => {
    if (add === undefined && drop === undefined) return patched(before, [{ path, value }]);
    const found = valueAt(before, path);
    const list: unknown[] = Array.isArray(found) ? found : [];
    const at = drop === undefined ? -1 : list.findIndex((item) => isSame(item, drop));
    const added = add === undefined ? [] : [add];
    // With both, the new item takes the old one's place.
    return patched(before, [{ path, value: at < 0 ? [...list, ...added] : list.toSpliced(at, 1, ...added) }]);
  }, data);
}
