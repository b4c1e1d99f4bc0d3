import { expect, test } from "vitest";
import { SPY, TROOPER } from "../fights.ts";
import { findings, saved, tap } from "./app.ts";
import { tableWith, turnOf, typeDice } from "./ring.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

/** Speed 3, which no green guard can tie. */
const QUICK = { ...SPY, characteristics: { ...SPY.characteristics, dex: 12, per: 12 }, skills: { "Fire Combat": 8 } };

const row = (page, text) => page.locator(".fighter", { hasText: text });
const verdict = (page, text) => page.locator(".rolled .combat-verdict", { hasText: text }).waitFor();

/** How many times the screen is touched while `work` is done. */
async function taps(page, work): Promise<number> {
  await page.evaluate("window.taps = 0; window.onpointerdown = () => window.taps++");
  await work();
  return page.evaluate("window.taps");
}

test("a Bond fight, from the forecast to the last guard, with a player on her own phone", async () => {
  const table = await tableWith(app, "bond", { Vesna: QUICK });
  const [gm, ann] = [await table.asGm(), await table.asAnn()];
  await tap(gm, /^Fight/);
  await gm.locator('.forecast [aria-busy="false"]', { hasText: "10,000 fights" }).waitFor();
  await tap(gm, "Start the fight");
  await turnOf(ann, "Vesna");
  const guards = ann.locator(".fighter.opponents .fighter-main");

  await guards.first().click();
  expect(await findings(ann)).toEqual([]);
  await tap(ann, "Real dice");
  await tap(ann, "Enter dice");
  await typeDice(ann, { "Fire Combat": 15 });
  await verdict(ann, "Heavy wound");
  await tap(ann, "Incapacitated 1 Hero Point");
  await verdict(ann, "Incapacitated");
  await tap(ann, "Done");
  await row(gm, "Incapacitated").waitFor();
  await tap(ann, "Next turn");

  await turnOf(gm, "Guard");
  await gm.reload();
  await turnOf(gm, "Guard");
  await row(gm, "Beretta M9, 14 of 15").waitFor();
  await tap(gm, /Attack Vesna/);
  await tap(gm, "Real dice");
  await tap(gm, "Enter dice");
  await typeDice(gm, { "Fire Combat": 30, "Resist pain": 1 });
  await verdict(gm, "Light wound");
  await tap(gm, "Next turn");
  await tap(ann, "Unhurt 1 Hero Point");
  await row(gm, "Light wound").waitFor({ state: "detached" });

  const count = await taps(ann, async () => {
    await ann.locator(".fighter.opponents:not(.out) .fighter-main").click();
    await tap(ann, "Enter dice");
  });
  await typeDice(ann, { "Fire Combat": 1 });
  await verdict(ann, "Incapacitated");
  expect(count).toBe(2);
  await tap(gm, "End the fight");
  await ann.locator(".fight").waitFor({ state: "detached" });
  expect(app.errors).toEqual([]);
  table.gm.close();
});

test("a 2300AD fight, with a change of weapon in three taps, an Undo, and the wound healed from the sheet", async () => {
  const table = await tableWith(app, "2300ad", {
    Ilse: { ...TROOPER, gear: ["Knife", "Light pistol", "Assault rifle"] },
  });
  const page = await table.asGm();
  await tap(page, /^Fight/);
  await tap(page, "Lower How many");
  await tap(page, "Start the fight");
  await turnOf(page, "Ilse");
  const count = await taps(page, async () => {
    await tap(page, /Attack Guard/);
    await tap(page, /^Assault rifle/);
    await tap(page, "Roll");
    await page.locator(".rolled").waitFor();
  });
  expect(count).toBe(3);
  await tap(page, "Close");
  await row(page, "Assault rifle, 29 of 30").waitFor();
  await tap(page, "Undo");
  await row(page, "Light pistol").waitFor();
  await tap(page, "Dismiss");

  await tap(page, /Attack Guard/);
  await tap(page, /^Assault rifle/);
  await tap(page, "Real dice");
  await tap(page, "Enter dice");
  await typeDice(page, { "Combat Rifle": 3, "Hit location": 2, Effect: 5 });
  await page.getByRole("dialog").getByRole("img", { name: "Hit in the chest" }).waitFor();
  expect(await findings(page)).toEqual([]);
  await tap(page, "Next action");
  await tap(page, "Wait");
  await turnOf(page, "Guard");
  await saved(page);

  await page.reload();
  await turnOf(page, "Guard");
  await row(page, "1 Shock").waitFor();
  await tap(page, /Attack Ilse/);
  await tap(page, "Enter dice");
  await typeDice(page, { Sidearm: 6, "Hit location": 3, Effect: 4 });
  await tap(page, "Next action");
  await tap(page, "More for Ilse");
  await tap(page, "Act now");
  await turnOf(page, "Ilse");
  await tap(page, /Attack Guard/);
  await tap(page, "Enter dice");
  await typeDice(page, { "Combat Rifle": 3, "Hit location": 1, Effect: 1 });
  await verdict(page, "Dead");
  await tap(page, "Close");
  await tap(page, "End the fight");

  await page.locator(".person", { hasText: "2 Shock" }).click();
  await tap(page, "Health");
  await tap(page, "Medical care After 1 day: 1 Shock");
  await page.locator(".title-band", { hasText: "1 Shock" }).waitFor();
  expect(app.errors).toEqual([]);
  table.gm.close();
});

test("with 12 fighters on a phone, the next turn and the last log line are both wholly in view", async () => {
  const table = await tableWith(app, "bond", { Vesna: QUICK });
  await table.send({
    type: "fight-start",
    fighters: [{ character: "vesna" }, { kind: "Guard", strength: "Green", count: 11 }],
  });
  const page = await table.asGm();
  await turnOf(page, "Vesna");
  for (const part of [page.getByRole("button", { name: "Next turn" }), page.locator(".last-line")]) {
    const isClear = await part.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return [left + 4, right - 4].every((x) =>
        [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint(x, y))),
      );
    });
    expect(isClear).toBe(true);
  }
  expect(await findings(page)).toEqual([]);

  // By keyboard alone: a target, a roll, and on to the next turn.
  await page.locator(".fighter.acting button").first().focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.locator(".roll-button:focus", { hasText: "Roll" }).waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".rolled").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".fighter:last-child :focus").waitFor();
  await page.keyboard.press("n");
  await turnOf(page, "Guard");
  table.gm.close();
});
