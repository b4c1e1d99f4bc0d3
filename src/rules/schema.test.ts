import { expect, test } from "vitest";
import * as z from "zod/mini";
import { check, id, whole } from "./schema.ts";

const schema = z.strictObject({ level: whole(0, 99), rank: z.optional(z.enum(["rookie", "agent"])) });
const messages = (data) => check(schema, data).problems.map(({ message }) => message);

test("every fault is named at once, in plain words", () => {
  expect(messages({ level: 100, rank: "spy", rnak: 1 })).toEqual([
    "level must be at most 99, not 100.",
    'rank must be rookie or agent, not "spy".',
    'There is no key "rnak" here. Did you mean "rank"?',
  ]);
});

test("a missing value says so", () => {
  expect(messages({})).toEqual(["level must be a number, and is missing."]);
});

test.each(["constructor", "__proto__", "a/b", ""])("%j is no id", (text) => {
  expect(check(id(), text).ok).toBe(false);
});
