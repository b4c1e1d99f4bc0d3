import { expect, test } from "vitest";
import { folderWith, setpiece } from "../cli/run.ts";
import { ENGINEER } from "../heroes.ts";
import { choose, DESKTOP, downloaded, findings, heading, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

test("an explanation leads to its rule, which is corrected in place, previewed, saved and undone", async () => {
  const page = await app.open();
  await choose(page, "Open a file", "pavel.json", JSON.stringify({ game: "2300ad", ...ENGINEER }));
  await tap(page, /^Initiative: 3/);
  await tap(page, "Read it in the rules");
  await page.locator("h3:focus", { hasText: "Initiative Level" }).waitFor();
  await tap(page, "Change Encumbered penalty: 2");
  await page.getByRole("spinbutton").fill("1");
  await page.getByRole("region", { name: "Who it affects" }).getByText("Initiative 3 → 4").waitFor();
  expect(await findings(page)).toEqual([]);
  await tap(page, "Make it a house rule");
  await page.locator("article.wanted").getByText("house", { exact: true }).waitFor();

  await tap(page, "House rules");
  await tap(page, "New career");
  await page.getByLabel("Name", { exact: true }).fill("Smuggler");
  await page.getByLabel("Add to Initial skills").selectOption({ label: "Forgery" });
  await page.getByLabel("Add to Primary").selectOption({ label: "Pilot" });
  await tap(page, "Add it to the rules");
  await page.getByRole("button", { name: /^Careers, Smuggler/ }).waitFor();
  const { name, text } = await downloaded(page, "Save as a file");
  const words = ["new", "2300ad", "--quick", "--rules", name, "--career", "smuggler", "--json"];
  expect((await setpiece(words, { cwd: folderWith({ [name]: text }) })).json.career).toBe("Smuggler");

  await tap(page, "Undo");
  await page.getByRole("button", { name: /^Careers, Smuggler/ }).waitFor({ state: "detached" });
  await tap(page, "Undo");
  await page.getByText("No house rules yet").waitFor();

  await choose(page, "Load a file", "bad.yaml", text.replace("Pilot", "Pylot"));
  await page
    .getByRole("dialog")
    .getByText(/^bad\.yaml:\d+: .*"Pylot", which is no skill/)
    .waitFor();
  await tap(page, "Close");
  await choose(page, "Load a file", name, text);
  await page.getByRole("dialog").getByText("Initiative 3 → 4").waitFor();
  await tap(page, "Apply");
  await page.getByRole("button", { name: /^Careers, Smuggler/ }).waitFor();
});

test("any rule is two taps away, the book is checked, and each kind of thing can be added", async () => {
  const page = await app.open({ ...DESKTOP, colorScheme: "dark" });
  await tap(page, "Make an agent");
  await tap(page, "Rules");
  await tap(page, "Falls");
  await heading(page, "Rules");
  await page
    .locator("article.wanted")
    .getByRole("rowheader", { name: /Up to 60/ })
    .waitFor();
  await page.getByLabel("Search the rules").fill("p99");
  await page.getByRole("rowheader", { name: /Walther P99/ }).waitFor();
  expect(await findings(page)).toEqual([]);

  await tap(page, "Your book");
  await tap(page, "My book agrees");
  await page.getByRole("button", { name: "Skills checked" }).waitFor();
  await page
    .getByRole("button", { name: /^Hero Points/, expanded: true })
    .and(page.locator(":focus"))
    .waitFor();

  await tap(page, "House rules");
  for (const kind of ["skill", "weakness", "weapon", "armour", "vehicle", "gadget"]) {
    await tap(page, `New ${kind}`);
    await page.getByLabel("Name", { exact: true }).fill(`Our ${kind}`);
    await page.getByLabel("Start from").selectOption({ index: 1 });
    await page.getByLabel("Name", { exact: true }).press("Enter");
    await page.getByRole("button", { name: new RegExp(`Our ${kind} added`) }).waitFor();
  }
});
