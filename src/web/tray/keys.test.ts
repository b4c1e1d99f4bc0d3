import { expect, test } from "vitest";
import { withBonus, withDie } from "./keys.ts";

test.each([
  ["", "d6"],
  ["d6", "2d6"],
  ["2D6+1", "3d6+1"],
  ["d8", "d8+d6"],
  ["d8+", "d8+d6"],
  ["d8-d6", "d8-d6+d6"],
  ["4d6kh3", "4d6kh3+d6"],
  ["2d6 # jump", "3d6 # jump"],
])("a d6 added to %j gives %s", (text, after) => {
  expect(withDie(text, 6)).toBe(after);
});

test.each([
  ["2d6", 1, "2d6+1"],
  ["2d6+1", -1, "2d6"],
  ["2d6 - 1 jump", -1, "2d6-2 jump"],
  ["2d6*-2", 1, "2d6*-2+1"],
  ["4d6kh3", -1, "4d6kh3-1"],
])("%s with %i gives %s", (text, step, after) => {
  expect(withBonus(text, step)).toBe(after);
});
