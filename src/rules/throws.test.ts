import { expect, test } from "vitest";
import { ok } from "./problem.ts";
import { withDice } from "./throws.ts";

const random = () => 4;
const hit = { label: "Hit", sides: 100 };
const stun = { label: "Stun", sides: 6, count: 2 };
const both = (source) => withDice({ random, ...source }, (dice) => ok([...dice.faces(hit), ...dice.faces(stun)]));

test("dice that are not given are rolled", () => {
  expect(both({ typed: [37, 2] })).toEqual(ok([37, 2, 4]));
});

test("00 on percentile dice is 100", () => {
  expect(both({ typed: [0] })).toEqual(ok([100, 4, 4]));
});

test.each([[[150]], [[1, 7]], [[1, 0]], [[1.5]], [[-3]]])("the faces %j are an error, and no roll", (typed) => {
  expect(both({ typed })).toMatchObject({ ok: false, fault: "input", problems: [{ code: "bad-face" }] });
});

test("a face too many is an error", () => {
  expect(both({ typed: [1, 2, 3, 4] })).toMatchObject({ ok: false, problems: [{ code: "extra-face" }] });
});

test("a prompt names the dice that are still wanted", () => {
  expect(both({ typed: [9, 1], prompt: true })).toMatchObject({
    problems: [{ call: { label: "Stun", sides: 6, count: 1 } }],
  });
});

test("kept faces are found by their label, whatever the order", () => {
  expect(both({ kept: [{ label: "Stun", sides: 6, faces: [6, 5] }] })).toEqual(ok([4, 6, 5]));
});
