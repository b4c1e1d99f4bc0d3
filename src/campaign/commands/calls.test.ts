import { expect, test } from "vitest";
import { newCampaign } from "../../../test/campaign.ts";

/** Nadia has Perception 10 and three Hero Points. */
async function table(game = "bond") {
  const campaign = await newCampaign(game);
  const [ann, bo] = [await campaign.seat("Ann"), await campaign.seat("Bo")];
  const choices =
    game === "bond" ? { name: "Nadia", rank: "rookie", characteristics: { perception: 10 } } : { name: "Nadia" };
  await campaign.send({ type: "create", finish: true, choices }, { id: "a", seat: ann });
  await campaign.send({ type: "create", finish: true }, { id: "b", seat: bo });
  const answer = (character) => {
    const { id, secret } = Object.values(campaign.view().calls).find((call) => call.character === character);
    return { type: "answer", call: id, character, secret };
  };
  const points = () => campaign.authority.game.summary(campaign.sheet("a")).heroPoints;
  return { ...campaign, ann, bo, answer, points };
}

const codeOf = (result) => result.problems?.[0].code;

test("a called roll is made once, by its own player, at the difficulty that was set", async () => {
  const { send, attempt, view, answer, ann, bo } = await table();
  await send({ type: "call", characters: ["a", "b"], skill: "perception", difficulty: "3" });
  const hers = answer("a");
  expect(codeOf(await attempt(hers, { seat: bo }))).toBe("not-allowed");
  expect(codeOf(await attempt({ ...hers, modifier: 9 }, { seat: ann }))).toBe("not-allowed");
  const rolled = await send(hers, { seat: ann, dice: [31] });
  expect(rolled.report).toMatchObject({ skill: "Perception", successChance: 30, success: false });
  expect(codeOf(await attempt(hers, { seat: ann }))).toBe("not-called");
  expect(Object.values(view(bo).calls)).toMatchObject([{ character: "b" }]);
  await send(answer("b"));
  expect(view().calls).toEqual({});
});

test("a Hero Point improves a called roll afterwards", async () => {
  const { send, view, answer, points, ann } = await table();
  await send({ type: "call", characters: ["a"], skill: "Perception", difficulty: "3" });
  const { id } = await send(answer("a"), { seat: ann, dice: [31] });
  const amended = await send({ type: "amend", action: id, with: { heroPoints: 1 } }, { seat: ann });
  expect([amended.report.quality, points(), view().calls]).toEqual([4, 2, {}]);
});

test("points pledged on a secret roll are spent whatever the dice say, and cannot be added later", async () => {
  const { send, attempt, answer, points, log, ann } = await table();
  await send({ type: "call", characters: ["a"], skill: "Perception", secret: true });
  expect(codeOf(await attempt({ ...answer("a"), secret: false }, { seat: ann }))).toBe("not-called");
  expect(codeOf(await attempt(answer("a"), { seat: ann, dice: [1] }))).toBe("extra-face");
  const { id } = await send({ ...answer("a"), heroPoints: 2 }, { seat: ann });
  expect(points()).toBe(1);
  expect((await log()).at(-1).report).toMatchObject({ successChance: 50, heroPoints: 2 });
  expect(codeOf(await attempt({ type: "amend", action: id, with: { heroPoints: 3 } }, { seat: ann }))).toBe(
    "not-allowed",
  );
});

test.each([
  ["bond", ["1", 100], ["9", 1]],
  ["2300ad", ["Simple", 9], ["Formidable", 1]],
])("in %s, a secret call reads the same to its player whatever the difficulty and the dice", async (game, ...ways) => {
  const told = [];
  for (const [difficulty, face] of ways) {
    const { send, view, answer, log, ann } = await table(game);
    await send({ type: "call", characters: ["a"], skill: "Strength", difficulty, secret: true });
    const waiting = view(ann);
    const seen = await send(answer("a"), { dice: [face] });
    told.push({ success: seen.report.success, bytes: JSON.stringify([waiting, view(ann), await log(ann)]) });
  }
  expect(told[0].success).not.toBe(told[1].success);
  expect(told[0].bytes).toBe(told[1].bytes);
});

test("a call can be withdrawn, and is never made on a non-player character", async () => {
  const { send, attempt, view, answer } = await table();
  await send({ type: "create", finish: true, choices: { npc: true } }, { id: "v" });
  expect(codeOf(await attempt({ type: "call", characters: ["a", "v"], skill: "Strength" }))).toBe("npc");
  await send({ type: "call", characters: ["a"], skill: "Strength" });
  await send({ type: "excuse", call: answer("a").call });
  expect(view().calls).toEqual({});
});
