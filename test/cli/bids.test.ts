import { expect, test } from "vitest";
import { setpiece } from "./run.ts";

const bids = (vehicle: string, manoeuvre: string, ...more: string[]) =>
  setpiece(["bids", "--chance", "15", "--vehicle", vehicle, "--manoeuvre", manoeuvre, ...more]);

test.concurrent("bids gives exact odds from 7 down to a half", async () => {
  const { json } = await bids("bmw 550i", "pursue", "--json");
  expect(json.bids.map(({ bid }) => bid)).toEqual([7, 6, 5, 4, 3, 2, 1, 0.5]);
  expect(json.bids[4]).toMatchObject({ bid: 3, success: "3/5", mishap: "1/25" });
  expect(json.bids[5]).toMatchObject({ bid: 2, success: "9/20", mishap: "299/2000" });
});

test.concurrent("bids prints a table, and counts the other side's Force", async () => {
  const { out } = await bids("BMW 550i", "force", "--against", "Triumph Daytona 675");
  expect(out).toMatch(/^ +1 +75% .* 46% +Crippled \*$/m);
});

test.concurrent("bids gives a runner's wound, and no damage", async () => {
  const { out } = await bids("On foot", "flee");
  expect(out).toMatch(/^ +7 .* no harm$/m);
  expect(out).not.toMatch(/damage/i);
});

test.concurrent("bids names the nearest vehicle, and refuses a hopeless pursuit", async () => {
  const [unknown, slow] = await Promise.all([bids("BMW 551", "flee"), bids("van", "pursue", "--against", "DBS")]);
  expect(unknown).toMatchObject({ code: 2, out: "", err: expect.stringContaining("BMW 550i") });
  expect(slow).toMatchObject({ code: 1, err: expect.stringContaining("top speed of 100") });
});
