import { expect, test } from "vitest";
import { sure } from "../../test/results.ts";
import { ok } from "../rules/problem.ts";
import { findPack } from "./pack-file.ts";
import { placedText } from "./place.ts";

const among = (files) =>
  findPack("a.yaml", { open: (name) => ok(name in files ? { name, text: files[name] } : undefined) });

test("overlays stack, and only what they change becomes a house rule", async () => {
  const { pack } = sure(
    await among({
      "a.yaml": "extends: b.yaml\ncool: { level: 7 }",
      "b.yaml": "extends: 2300AD\ncool: { level: 5 }\npoint buy: { points: 90 }",
    }),
  );
  expect(pack).toMatchObject({
    id: "a",
    base: "2300ad",
    cool: { level: 7, origin: "house" },
    pointBuy: { points: 90, origin: "house" },
  });
  expect(pack.task.origin).toBe("published");
});

test("a whole pack, as JSON, reads back the same under a name of its own", async () => {
  const { pack } = sure(await findPack("classified"));
  expect(sure(await among({ "a.yaml": JSON.stringify(pack) })).pack).toEqual({ ...pack, id: "classified-house" });
});

test.each([
  [
    { "a.yaml": "extends: b.yaml", "b.yaml": "title: B\nextends: a.yaml" },
    /^b.yaml:2: .*loop: a.yaml → b.yaml → a.yaml/,
  ],
  [{ "a.yaml": "extends: gone.yaml" }, /^a.yaml:1: .*no such file/],
  [{ "a.yaml": "extends: bnod" }, /^a.yaml:1: .*Did you mean "bond"/],
  [{ "a.yaml": "cool: { level: 7 }" }, /extends: bond/],
  [{ "a.yaml": "extends: 2300ad\ncool:\n  level: high" }, /^a.yaml:3: level must be .*"high"/],
  [{ "a.yaml": "extends: 2300ad\ncol:\n  level: 7" }, /^a.yaml:2: .*Did you mean "cool"/],
  [{ "a.yaml": "extends: 2300ad\nbackground:\n  skills:\n    - Melee\n    - Juggling" }, /^a.yaml:5: .*Juggling/m],
])("a bad pack gets its line and cause: %j", async (files, message) => {
  const result = await among(files);
  expect(result.problems.map(placedText).join("\n")).toMatch(message);
});
