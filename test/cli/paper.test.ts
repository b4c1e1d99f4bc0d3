import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pagesOf } from "../pdf.ts";
import { folderWith, setpiece } from "./run.ts";

test("the built CLI prints sheets, cards and a screen, and names the letters that it lacks", async () => {
  const cwd = folderWith({ "a.yaml": "game: bond\nname: Źrebię Ирина 虎\n", "b.yaml": "game: 2300ad\nname: Ilse\n" });
  const [sheets] = await Promise.all([
    setpiece(["export", "a.yaml", "b.yaml", "--to", "pdf", "--paper", "Letter", "-o", "party.pdf"], { cwd }),
    setpiece(["export", "a.yaml", "b.yaml", "--to", "cards", "-o", "cards.pdf"], { cwd }),
    setpiece(["screen", "2300ad", "-o", "screen.pdf"], { cwd }),
  ]);
  const read = (name: string) => pagesOf(readFileSync(join(cwd, name)));
  const holding = (words: string) => ({ text: expect.stringContaining(words) });
  expect(sheets).toMatchObject({ code: 0, err: expect.stringContaining("虎") });
  expect(await read("party.pdf")).toMatchObject([{ width: 612, ...holding("Źrebię Ирина") }, holding("Ilse")]);
  expect(await read("cards.pdf")).toMatchObject([{ width: 595.28, ...holding("Ilse") }]);
  expect((await read("screen.pdf"))[0]).toMatchObject(holding("Formidable"));
});
