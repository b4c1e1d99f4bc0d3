import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pagesOf } from "../pdf.ts";
import { findings, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

async function printed(page, row: RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, row)]);
  return pagesOf(readFileSync(await file.path()));
}

test("a phone prints a sheet and a screen, on the paper that it chose, within the content policy", async () => {
  const page = await app.open({ locale: "en-GB" });
  await tap(page, "Make an agent");
  await tap(page, "Story");
  await page.getByLabel("Name", { exact: true }).fill("Ирина 虎");
  await page.getByRole("heading", { level: 1, name: "Ирина 虎" }).waitFor();
  await tap(page, "More");
  await tap(page, /^Print/);
  await tap(page, "US Letter");
  expect(await findings(page)).toEqual([]);
  expect(await printed(page, /^Sheet/)).toMatchObject([{ width: 612, text: expect.stringContaining("Ирина ?") }]);
  await page.locator(".toast", { hasText: "fonts lack 虎" }).waitFor();

  await tap(page, "Dismiss");
  await tap(page, "Party");
  await tap(page, "Print");
  expect((await printed(page, /^GM's screen/))[0]).toMatchObject({
    width: 792,
    text: expect.stringContaining("Damage"),
  });
});
