import { expect, test } from "vitest";
import { newCampaign } from "../../test/campaign.ts";
import { eveningsIn, recap } from "./recap.ts";

const HOUR = 60 * 60 * 1000;

test("an evening runs past midnight, and ends at a long pause", async () => {
  const { send, clock, log } = await newCampaign("bond");
  for (const [name, hours] of Object.entries({ A: 0, B: 4, C: 2, D: 18 })) {
    clock.now += hours * HOUR;
    await send({ type: "create", choices: { name }, finish: true });
  }
  const evenings = eveningsIn(await log()).map((evening) => evening.map(({ text }) => text));
  expect(evenings).toEqual([["Made A", "Made B", "Made C"], ["Made D"]]);
});

test("a recap tells what the table saw: nothing secret, nothing undone, and names as plain text", async () => {
  const { send, authority, view, log } = await newCampaign("bond");
  await send({ type: "create", choices: { name: "<b>*Ida*</b>", rank: "Rookie" }, finish: true }, { id: "ida" });
  await send({ type: "create", choices: { name: "Mastermind", npc: true }, finish: true });
  await send({ type: "plan-mission", title: "Cold Harbour", briefing: "Find the ship." }, { id: "m" });
  await send({ type: "add-scene", mission: "m", title: "The quay" }, { id: "s" });
  await send({ type: "brief-mission", mission: "m" });
  await send({ type: "mark-scene", mission: "m", scene: "s", state: "playing" });
  await send({ type: "award", character: "ida", points: 4321 });
  await send({ type: "undo" });
  await send({ type: "end-mission", mission: "m", outcome: "success", debrief: "It sank." });
  const text = recap(authority.game, view(), eveningsIn(await log())[0], "UTC");
  expect(text).toMatch(
    /^# Fridays: 8 January 2027\n[\s\S]*## Cold Harbour began[\s\S]*> Find the ship\.[\s\S]*### Scene: The quay[\s\S]*> It sank\.[\s\S]*750 experience to spend/,
  );
  expect(text).not.toMatch(/Mastermind|4,?321|(?<!\\)<b>|(?<!\\)\*Ida/);
});
