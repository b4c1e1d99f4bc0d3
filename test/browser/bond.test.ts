import { expect, test } from "vitest";
import { DESKTOP, findings, saved, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

const button = (page, name) => page.getByRole("button", { name, exact: true });
const dialog = (page) => page.locator("dialog[open]").last();
const poster = (page) => page.getByRole("region", { name: "James Bond 007" });
const budget = (page, text) => page.locator(".budget .meter").getByText(text).waitFor();

async function throwDice(page, face) {
  await page.getByLabel("Face rolled").fill(face);
  await page.keyboard.press("Enter");
}

async function press(page, name, times) {
  await button(page, name).focus();
  for (let left = times; left > 0; left--) await page.keyboard.press("Enter");
}

test("one tap makes an agent, two more roll with the odds in view, and one more spends a Hero Point", async () => {
  const page = await app.open();
  await tap(page, "Make an agent");
  await button(page, "Roll Driving").waitFor();
  const eighth = await page.locator(".skill-tile").nth(7).boundingBox();
  const dock = await page.getByRole("link", { name: "Party", exact: true }).boundingBox();
  expect(eighth.y + eighth.height).toBeLessThanOrEqual(dock.y);
  expect(await findings(page)).toEqual([]);

  // First Aid is 20 for every agent, so at Ease Factor 5 the Qualities end on 10, 20, 50 and 99.
  await tap(page, "Roll First Aid");
  expect(await dialog(page).locator(".odds-key .figure").allInnerTexts()).toEqual(["10%", "10%", "30%", "49%", "1%"]);
  await tap(page, "Roll");
  await dialog(page)
    .getByRole("img", { name: /Landed on/ })
    .waitFor();
  expect(
    await page
      .getByRole("status")
      .getByText(/rolled First Aid: \d+ against 100/)
      .count(),
  ).toBe(1);

  await tap(page, "Again");
  await tap(page, "3");
  await tap(page, "Real dice");
  expect(await findings(page)).toEqual([]);
  await tap(page, "Enter dice");
  await throwDice(page, "150");
  await page.getByRole("alert").getByText("has no face 150").waitFor();
  await throwDice(page, "00");
  await dialog(page).getByRole("img", { name: "First Aid, rolled 100. Landed on Failure" }).waitFor();
  await tap(page, /^Spend a Hero Point/);
  await dialog(page).getByRole("img", { name: "First Aid, rolled 100. Landed on Acceptable" }).waitFor();
  await dialog(page).getByText("It takes twice the usual time, and yields 50%").waitFor();
  expect(await findings(page)).toEqual([]);

  await page.reload();
  await page.locator(".log").getByText("100 against 60, Acceptable (Quality 4), with 1 Hero Point").waitFor();
  expect(await page.locator(".log").getByText("rolled First Aid").count()).toBe(2);
});

test("an agent is built by hand, through a reload, and finished with every choice kept", async () => {
  const page = await app.open({ ...DESKTOP, colorScheme: "dark" });
  await poster(page).getByRole("button", { name: "Build by hand" }).click();
  await press(page, "Raise Willpower", 2);
  await press(page, "Raise Stealth", 10);
  // Willpower 7 is 200, and Stealth stops at its cap of 9, for 260.
  await budget(page, "2,540 left of 3,000");
  await tap(page, "Lower Willpower");
  await budget(page, "2,640 left of 3,000");
  await page.getByText("Stealth 9 is above its cap of 8").first().waitFor();
  await tap(page, "Raise Willpower");

  await tap(page, "Female");
  await page.getByLabel("Exact height").fill("tall");
  await page.getByRole("alert").getByText("with its unit").waitFor();
  await page.getByLabel("Exact height").fill("168 cm");
  await tap(page, /^Attractive/);
  await tap(page, /^Greed/);
  await page.getByLabel("Profession", { exact: true }).selectOption({ label: "Thief" });
  await tap(page, "Jewelry");
  await budget(page, "2,340 left of 3,120");
  await saved(page);

  await page.reload();
  await budget(page, "2,340 left of 3,120");
  expect(await findings(page)).toEqual([]);
  await tap(page, "Finish for me");
  await tap(page, "Begin play");
  await page.getByText("Rookie, once a thief").first().waitFor();
  await page.getByText(/168 cm, .*, Attractive/).waitFor();
  await tap(page, "Master Greed");
  await button(page, "Success Chance: 35. Explain").waitFor();
  await tap(page, "Close");
  await tap(page, "Roll Stealth");
  await tap(page, "Primary Chance: 16. Explain");
  expect(await dialog(page).locator(".sum dd").allInnerTexts()).toEqual(["7", "9", "16"]);
  await dialog(page).getByText("published", { exact: true }).waitFor();

  await dialog(page).getByText("Overrule", { exact: true }).click();
  await dialog(page).getByLabel("Level").fill("11");
  await dialog(page).getByLabel("Reason").fill("Ninja school");
  await tap(page, "Change it");
  await dialog(page).getByText("The GM's overrule: Ninja school").waitFor();
  await button(page, "Success Chance: 90. Explain").waitFor({ state: "attached" });
});

test("Classified speaks its own language on every screen", async () => {
  const page = await app.open(DESKTOP);
  await poster(page).getByRole("button", { name: /rules/i }).click();
  await page.getByRole("group", { name: "Classified" }).getByRole("button", { name: "Make an agent" }).click();
  const says = async (words) => {
    await page.getByText(words).first().waitFor();
    expect(await page.locator("main").innerHTML()).not.toMatch(
      /Primary Chance|Ease Factor|Generation Points|\bFame\b|Damage Class|Survival Point|Excellent|Acceptable|00 Agent/,
    );
  };
  await tap(page, "Roll Driving");
  await says("Base Chance");
  await tap(page, "Roll");
  await says(/It takes/);
  await tap(page, "Done");
  await tap(page, /^Reputation/);
  await says(/in a profession/);
  await tap(page, "Close");
  await tap(page, "Advance");
  await says(/Reputation \d+ →/);
  await tap(page, "Q Branch");
  await tap(page, "Arms");
  await says("Damage Rank D");
  await tap(page, "Build");
  await page.getByLabel(/A new Language/).fill("russian");
  await tap(page, "Learn this Language");
  await button(page, "Raise Language (Russian)").waitFor();
  await says("Creation Points");
});
