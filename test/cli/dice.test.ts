import { expect, test } from "vitest";
import { serve } from "../server/serve.ts";
import { setpiece } from "./run.ts";

test.concurrent("roll takes real dice, and shows each", async () => {
  const words = ["roll", "4d6kh3", "+", "2", "drive", "fast", "--dice", "6,4,1,3"];
  const [text, { json }] = await Promise.all([setpiece(words), setpiece([...words, "--json"])]);
  expect(text.out).toBe("drive fast: 4d6kh3 + 2  [6, 4, (1), 3] + 2 = 15\n4d6: keep the highest 3\n");
  expect(json.total).toBe(15);
  expect(json.dice[2]).toMatchObject({ sides: 6, face: 1, kept: false });
});

test.concurrent("a seed repeats a roll", async () => {
  const [first, second] = await Promise.all([1, 2].map(() => setpiece(["roll", "20d20", "--seed", "5", "--json"])));
  expect(first.json.dice).toHaveLength(20);
  expect(first.json).toEqual(second.json);
});

test.concurrent("notation may begin with a minus", async () => {
  expect((await setpiece(["roll", "-1+d6", "--dice", "4", "--json"])).json.total).toBe(3);
});

test.concurrent.each([
  [["roll", "3d6+"], "  3d6+\n      ^\n"],
  [["roll", "d6", "--dice", "3,4"], "2 faces were given"],
  [["roll", "d6", "--secret"], "--at"],
  [["roll", "d6", "--secrte"], "Unknown option '--secrte'"],
  [["odds", "10000d1000"], "--sample"],
])("%j is refused", async (words, cause) => {
  expect(await setpiece(words)).toMatchObject({ code: 2, out: "", err: expect.stringContaining(cause) });
});

test.concurrent("odds are exact fractions", async () => {
  const { json } = await setpiece(["odds", "2d3", "--at-least", "5", "--against", "4", "--json"]);
  expect(json).toMatchObject({ min: 2, max: 6, mean: 4, beyond: "0/1", atLeast: "1/3", against: { equal: "1/3" } });
  expect(json.odds).toEqual({ 2: "1/9", 3: "2/9", 4: "1/3", 5: "2/9", 6: "1/9" });
});

test.concurrent("odds are drawn as a histogram, and a sample says that it is one", async () => {
  const [exact, sampled] = await Promise.all([setpiece(["odds", "2d6"]), setpiece(["odds", "2d6", "--sample"])]);
  expect(exact.out).toMatch(/^ +7 +16\.67% +58\.33% +58\.33% +█{30}/m);
  expect(sampled.out).toContain("Estimated from 100,000 rolls");
});

test("at a live table a roll is logged, and a secret one is kept from the players", async () => {
  const json = async (...words: string[]) => (await setpiece([...words, "--json"])).json;
  const gm = (await json("table", "new", "bond", "--at", (await serve()).link)).link;
  const ann = (await json("table", "invite", "Ann", "--at", gm)).link;
  expect(await json("roll", "2d6kh1", "--dice", "2,5", "--at", ann)).toMatchObject({
    total: 5,
    dice: [{ kept: false }, { kept: true }],
  });
  expect((await json("roll", "d20", "--dice", "13", "--secret", "--at", gm)).total).toBe(13);
  expect((await json("log", "--at", ann)).entries.at(-1).text).toBe("Rolled 2d6kh1: 5");
});
