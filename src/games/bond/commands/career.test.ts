import { expect, test } from "vitest";
import { codeOf, stage } from "../../../../test/stage.ts";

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
