import { expect, test } from "vitest";
import { codeOf } from "../../../../test/results.ts";
import { stage } from "../../../../test/stage.ts";

test("the GM issues equipment free, and it goes back when the mission ends", async () => {
  const { send, attempt, play, ann } = await stage();
  const issue = { type: "issue", character: "nadia", what: "laser wristwatch" };
  expect(codeOf(await attempt(issue, { seat: ann }))).toBe("not-allowed");
  expect(codeOf(await attempt({ ...issue, what: "Driving" }))).toBe("not-equipment");
  await send(issue);
  expect(play("nadia")).toMatchObject({ spent: 0, loans: [{ item: "Laser Wristwatch" }] });
  expect(codeOf(await attempt(issue))).toBe("already-held");
  await send({ type: "begin", character: "nadia", reason: "A veteran" });
  await send({ type: "award", character: "nadia", mission: "success" });
  expect(play("nadia").loans).toEqual([]);
});

test("the debrief clears away a chase that was left running, and one Undo brings it back", async () => {
  const { send, view } = await stage();
  const side = (character) => ({ crew: [{ character }], vehicle: "BMW 550i" });
  await send({ type: "plan-mission", team: [] }, { id: "job" });
  await send({ type: "brief-mission", mission: "job" });
  await send({ type: "chase-start", pursuer: side("vogel"), quarry: side("nadia") }, { id: "run" });
  await send({ type: "end-mission", mission: "job", outcome: "success" });
  expect(view().setpieces.run.over).toBe(true);
  await send({ type: "undo" });
  expect(view().setpieces.run.over).toBe(false);
});
