import { expect, test } from "vitest";
import { withAgent } from "../../../test/agents.ts";
import { outcomeAt } from "../../rules/roll.ts";
import { fameForKill, fameLedger, recognition, recognitionOdds, sightingChance } from "./fame.ts";
import { PACKS } from "./pack.ts";
import { QUALITIES } from "./terms.ts";

const pack = PACKS.bond();
const seenOn = (face, sighting) => recognition(sighting, pack, (roll) => outcomeAt(roll, face));

test.each([
  [[0, 50], "perhaps no no no no"],
  [[51, 100], "yes perhaps perhaps no no"],
  [[101, 150], "yes yes perhaps perhaps no"],
  [[151, 900], "yes yes yes perhaps no"],
])("Fame of %o, from Quality 1 to Failure: %s", (ends, row) => {
  for (const fame of ends) {
    expect([5, 10, 25, 50, 51].map((face) => seenOn(face, { fame, perception: 10 })).join(" ")).toBe(row);
  }
});

test("a Disguise moves the observer's ease by −5, −3, −1, 0 or +2", () => {
  expect(QUALITIES.map((disguise) => sightingChance({ fame: 0, perception: 10, disguise }, pack))).toEqual([
    5, 20, 40, 50, 70,
  ]);
});

test("the chance of being known is a count over all faces", () => {
  for (const fame of [10, 70, 120, 200]) {
    for (const disguise of [undefined, ...QUALITIES]) {
      const sighting = { fame, perception: 13, disguise };
      const counts = { yes: 0, perhaps: 0, no: 0 };
      for (let face = 1; face <= 100; face++) counts[seenOn(face, sighting)]++;
      const odds = Object.values(recognitionOdds(sighting, pack)).map(Number);
      expect(odds).toEqual(Object.values(counts).map((faces) => faces / 100));
    }
  }
});

test("a kill is 5, a henchman 10 and a major villain 15", () => {
  expect([undefined, "guard", "Henchman", "mastermind"].map((role) => fameForKill(role, "", pack).points)).toEqual([
    5, 5, 10, 15,
  ]);
});

test("the ledger has a line for each gain, and adds up to the sheet with or without the early ones", async () => {
  const { act, agent, view, log } = await withAgent();
  await act({ type: "award", mission: "success" });
  await act({ type: "scar", text: "Left cheek" });
  await act({ type: "spend", what: "fame" });
  const events = (await log()).flatMap(({ played = [] }) => played.map(({ event }) => event));
  const lines = (known) =>
    fameLedger(view().characters.a, known, pack)
      .steps.slice(4)
      .map(({ label, figure }) => `${label} ${figure}`);
  expect(lines(events)).toEqual(["Mission: success 3", "Scar: Left cheek 20", "Covered their tracks -1"]);
  expect(lines(events.slice(-1))).toEqual(["Earlier in play 23", "Covered their tracks -1"]);
  expect(agent().fame.value).toBe(59);
});

test("the recognition roll is the GM's alone, and players hear nothing of it", async () => {
  const { act, refusal, seat, send, log } = await withAgent();
  const player = await seat("Pat");
  await send({ type: "assign", character: "a", seat: player.id });
  const before = await log(player);
  const look = { type: "recognise", observer: "The croupier", perception: 10 };
  expect((await act(look, { dice: [5] })).text).toBe("The croupier half remembers Ines Varga (5 against 50)");
  expect(await log(player)).toEqual(before);
  expect(await refusal(look, { seat: player })).toBeDefined();
});
