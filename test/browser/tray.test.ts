import { expect, test } from "vitest";
import { findings, tap } from "./app.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

test("on Home the tray rolls with no campaign, and lays odds over each other", async () => {
  const page = await app.open();
  await tap(page, "Dice tray");
  const field = page.getByLabel("Dice notation");
  const key = page.getByRole("list", { name: "Odds" });
  for (const name of ["d6", "d6", "d6"]) await tap(page, name);
  expect(await field.inputValue()).toBe("3d6");
  await tap(page, "Roll");
  const faces = await page.locator(".marked-dice .die").allTextContents();
  expect(faces).toHaveLength(3);
  expect(await page.locator(".tray-result > strong").textContent()).toBe(
    `${faces.reduce((sum, face) => sum + +face, 0)}`,
  );

  await tap(page, "Keep 3d6 on the chart");
  await field.fill("10000d1000");
  await key.getByText(/^Estimated from/).waitFor();
  await field.fill("d20");
  await key.getByText("d20 beats it 47.5%, ties 5%").waitFor();
  await tap(page, "At least");
  const slider = page.getByRole("slider");
  await slider.press("ArrowRight");
  await expect.poll(() => slider.getAttribute("aria-valuetext")).toBe("11 or more: d20 50%, 3d6 50%");

  await field.fill("d1!");
  await page.getByText(/^Every face would explode/).waitFor();
  expect(await findings(page)).toEqual([]);
});

test("in a campaign it takes real dice, and a secret roll is logged as one", async () => {
  const page = await app.open();
  await tap(page, "Make an agent");
  await page.getByRole("link", { name: "Table" }).waitFor();
  await tap(page, "Dice tray");
  await page.getByLabel("Dice notation").fill("2d6kh1+dF");
  for (const name of ["Secret", "Real dice", "Enter dice"]) await tap(page, name);
  for (const name of ["2", "5", "-1"]) await page.getByRole("button", { name, exact: true }).click();
  await page.locator(".tray-result > strong").getByText("4", { exact: true }).waitFor();
  await tap(page, "Close");
  await tap(page, "Table");
  const line = page.locator(".log-line", { hasText: "Rolled 2d6kh1+dF: 4" });
  expect(await line.locator(".die.dropped").textContent()).toBe("2 dropped");
  expect(await line.textContent()).toContain("secret");
});
