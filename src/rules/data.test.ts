import fc from "fast-check";
import { expect, test } from "vitest";
import { difference, patched } from "./data.ts";

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "", "a", false),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "constructor"), tie("json"), { noNullPrototype: true }),
  ),
}));

test("the difference between two values, sent as JSON, turns one into the other and leaves the first alone", () => {
  fc.assert(
    fc.property(json, json, (from, to) => {
      const before = JSON.stringify(from);
      const result = patched(from, JSON.parse(JSON.stringify(difference(from, to))));
      expect(difference(result, to)).toEqual([]);
      expect(JSON.stringify(result, ["a", "b", "0"])).toBe(JSON.stringify(to, ["a", "b", "0"]));
      expect(JSON.stringify(from)).toBe(before);
    }),
    { numRuns: 1000 },
  );
});

test("a path through __proto__ changes no other object", () => {
  const result = patched({}, [{ path: ["__proto__", "marked"], value: true }]);
  expect([{}.marked, result.marked]).toEqual([undefined, undefined]);
});
