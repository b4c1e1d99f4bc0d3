import { expect, test } from "vitest";
import { newCampaign } from "../../test/campaign.ts";
import { stage } from "../../test/stage.ts";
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

test("a recap keeps a chase's manoeuvres, and leaves out its bidding", async () => {
  const { send, authority, view, log } = await stage();
  const side = (character) => ({ crew: [{ character }], vehicle: "BMW 550i" });
  await send({ type: "chase-start", pursuer: side("vogel"), quarry: side("nadia") }, { id: "run" });
  const bid = await send({ type: "chase-bid", chase: "run", side: "quarry", bid: 3 });
  await send({ type: "chase-order", chase: "run", first: "quarry" });
  await send({ type: "chase-move", chase: "run", side: "quarry", manoeuvre: "flee" }, { dice: [60] });
  const text = recap(authority.game, view(), eveningsIn(await log())[0], "UTC");
  expect(bid.text).toMatch(/^Nadia bids 3/);
  expect(text).not.toMatch(/Nadia bids/);
  expect(text).toMatch(/Nadia flees/);
});
