import { expect, test } from "vitest";
import { findName, matchName } from "./names.ts";

const skills = { "Hand-to-Hand Combat": { aliases: ["HtH"] }, "Fire Combat": {}, Stealth: {} };

test.each(["hand to hand combat", "HAND_TO_HAND-COMBAT", " hth "])("%j is Hand-to-Hand Combat", (typed) => {
  expect(matchName(typed, skills)).toBe("Hand-to-Hand Combat");
});

test.each([
  ["Stelth", "Stealth"],
  ["fire", "Fire Combat"],
])("%j is unknown, and %j is offered", (typed, nearest) => {
  expect(findName(typed, skills, "skill").problems[0].message).toContain(`Did you mean "${nearest}"?`);
});

test("what every object has is no name", () => {
  expect(["constructor", "__proto__"].map((name) => matchName(name, skills))).toEqual([undefined, undefined]);
});
