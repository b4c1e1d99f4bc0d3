import { expect, test } from "vitest";
import { newCampaign } from "../../../test/campaign.ts";

async function briefedTeam() {
  const table = await newCampaign("bond");
  await table.send({ type: "create", choices: { name: "Ida", rank: "Rookie" }, finish: true }, { id: "ida" });
  await table.send({ type: "create", choices: { name: "Max", rank: "Agent" }, finish: true }, { id: "max" });
  await table.send({ type: "create", choices: { name: "Villain", npc: true }, finish: true }, { id: "villain" });
  await table.send({ type: "plan-mission", title: "Cold Harbour" }, { id: "m" });
  await table.send({ type: "brief-mission", mission: "m" });
  return table;
}

test("the team is the party, without non-player characters", async () => {
  expect((await briefedTeam()).view().missions.m.team).toEqual(["ida", "max"]);
});

test("a debrief pays each by rank with the GM's adjustment, and one Undo takes it all back", async () => {
  const { send, sheet, view } = await briefedTeam();
  const before = view();
  const adjustments = { max: { points: -100, reason: "lost the car" } };
  await send({ type: "end-mission", mission: "m", outcome: "success", adjustments });
  expect([sheet("ida").experience, sheet("max").experience]).toEqual([750, 900]);
  await send({ type: "undo" });
  expect(view()).toEqual(before);
});

test("a mission pays once", async () => {
  const { send, attempt } = await briefedTeam();
  await send({ type: "end-mission", mission: "m", outcome: "partial" });
  const again = await attempt({ type: "end-mission", mission: "m", outcome: "success" });
  expect(again.problems).toMatchObject([{ code: "ended" }]);
});

test("undoing a debrief names the later change that stands in its way", async () => {
  const { send, attempt, sheet } = await briefedTeam();
  await send({ type: "end-mission", mission: "m", outcome: "failure" }, { id: "debrief" });
  await send({ type: "award", character: "ida", points: 7 });
  const undone = await attempt({ type: "undo", action: "debrief" });
  expect(undone.problems).toMatchObject([{ code: "in-the-way", message: expect.stringContaining("Ida: 7") }]);
  expect(sheet("ida").experience).toBe(93 + 7);
});

test("a draft on the team stops the whole debrief, and is pointed out", async () => {
  const { send, attempt, sheet } = await briefedTeam();
  await send({ type: "create", choices: { name: "Draft", characteristics: { strength: 99 } } }, { id: "draft" });
  await send({ type: "edit-mission", mission: "m", team: ["ida", "draft"] });
  const ended = await attempt({ type: "end-mission", mission: "m", outcome: "success" });
  expect(ended.problems).toMatchObject([{ path: ["team", "draft"] }]);
  expect(sheet("ida").experience).toBe(0);
});

test("players see a mission once it is briefed, and of its scenes only the titles of those played", async () => {
  const { send, seat, view, log } = await newCampaign("2300ad");
  const ann = await seat("Ann");
  await send({ type: "plan-mission", title: "Secret sequel" });
  await send({ type: "plan-mission", title: "Beanstalk" }, { id: "m" });
  for (const id of ["dock", "lift", "twist"]) {
    await send(
      { type: "add-scene", mission: "m", title: id, purpose: "Secret purpose", notes: "Secret notes" },
      { id },
    );
  }
  expect(view(ann).missions).toEqual({});
  await send({ type: "brief-mission", mission: "m" });
  await send({ type: "mark-scene", mission: "m", scene: "dock", state: "playing" });
  await send({ type: "mark-scene", mission: "m", scene: "twist", state: "skipped" });
  await send({ type: "mark-scene", mission: "m", scene: "lift", state: "playing" });
  expect(view(ann).missions.m).toMatchObject({
    number: 1,
    scenes: [
      { title: "dock", state: "done" },
      { title: "lift", state: "playing" },
    ],
  });
  expect(JSON.stringify([view(ann).missions, await log(ann)])).not.toMatch(/Secret|twist/);
});

test("scenes can be moved and deleted, and a deleted mission brought back", async () => {
  const { send, view } = await briefedTeam();
  for (const id of ["a", "b", "c"]) await send({ type: "add-scene", mission: "m", title: id }, { id });
  await send({ type: "edit-scene", mission: "m", scene: "c", to: 0 });
  await send({ type: "delete-scene", mission: "m", scene: "a" });
  await send({ type: "delete-mission", mission: "m" });
  expect(view().missions).toEqual({});
  await send({ type: "undo" });
  expect(view().missions.m.scenes.map(({ title }) => title)).toEqual(["c", "b"]);
});

test("a note is the game master's alone until it is revealed", async () => {
  const { send, seat, view, log } = await newCampaign("bond");
  const ann = await seat("Ann");
  await send({ type: "write-note", title: "The mole", text: "It is the cook." }, { id: "n" });
  expect(JSON.stringify([view(ann).notes, await log(ann)])).not.toContain("mole");
  await send({ type: "write-note", note: "n", revealed: true });
  expect(view(ann).notes.n.text).toBe("It is the cook.");
});

test("an option must be one of the game's, with a value of its kind", async () => {
  const { attempt, view } = await newCampaign("2300ad");
  expect((await attempt({ type: "set-option", key: "colour", value: "red" })).ok).toBe(false);
  expect((await attempt({ type: "set-option", key: "currency", value: true })).ok).toBe(false);
  await attempt({ type: "set-option", key: "currency", value: "francs" });
  expect(view().settings.options).toEqual({ currency: "francs" });
});
