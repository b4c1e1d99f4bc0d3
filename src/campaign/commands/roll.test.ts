import { expect, test } from "vitest";
import { newCampaign } from "../../../test/campaign.ts";
import { rolledFrom } from "../../rules/notation.ts";

test("a player rolls with real dice, and the log can mark every die again", async () => {
  const table = await newCampaign("bond");
  const ann = await table.seat("Ann");
  const command = { type: "roll", notation: "/r 3d6!kh2+dF jump" };
  const { text, report, thrown } = await table.send(command, { seat: ann, dice: [6, 1, 4, 2, -1] });
  expect(text).toBe("Rolled 3d6!kh2+dF (jump): 9");
  const { dice, total } = rolledFrom(report, thrown);
  expect([total, dice.filter(({ kept }) => kept).map(({ face }) => face)]).toEqual([9, [6, 4, -1]]);
});

test("a secret roll is for its sender and the game master alone", async () => {
  const table = await newCampaign("2300ad");
  const [ann, bob] = [await table.seat("Ann"), await table.seat("Bob")];
  await table.send({ type: "roll", notation: "1" }, { seat: ann });
  await table.send({ type: "roll", notation: "2", secret: true }, { seat: ann });
  await table.send({ type: "roll", notation: "3", secret: true });
  const totals = async (seat?) => (await table.log(seat)).flatMap(({ report }) => report?.total ?? []);
  expect([await totals(bob), await totals(ann), await totals()]).toEqual([[1], [1, 2], [1, 2, 3]]);
});

test("bad notation and bad faces are refused, and log nothing", async () => {
  const table = await newCampaign("bond");
  const before = await table.log();
  const codeOf = async (notation, dice?) =>
    (await table.attempt({ type: "roll", notation }, { dice })).problems[0].code;
  expect([await codeOf("d1!"), await codeOf("d6", [7]), await codeOf("dF", [2]), await codeOf("d6", [1, 2])]).toEqual([
    "endless",
    "bad-face",
    "bad-face",
    "extra-face",
  ]);
  expect(await table.log()).toEqual(before);
});
