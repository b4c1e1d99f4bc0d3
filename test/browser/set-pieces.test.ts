import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { DESKTOP, findings, tap } from "./app.ts";
import { liveStage } from "./live-stage.ts";
import { sharedApp } from "./shared-app.ts";

const app = await sharedApp();

async function table() {
  const stage = await liveStage(app);
  onTestFinished(stage.close);
  async function phone(seat: "gm" | "ann"): Promise<Page> {
    const page = await app.open({ link: stage.links[seat] });
    onTestFinished(() => page.context().close());
    await tap(page, "Table");
    return page;
  }
  return { ...stage, phone };
}

async function throws(page: Page, ...faces: number[]): Promise<void> {
  for (const face of faces) {
    await page.getByLabel("Face rolled").fill(String(face));
    await page.keyboard.press("Enter");
  }
}

const heading = (page: Page, name: string) => page.getByRole("heading", { name }).waitFor();
const logged = (page: Page, text: string) => page.locator(".last-line", { hasText: text }).waitFor();

test("a chase is played to its end from two phones, while a television follows it", async () => {
  const { phone, links } = await table();
  const [gm, ann] = [await phone("gm"), await phone("ann")];
  const wall = await app.open({ ...DESKTOP, link: links.screen });
  await tap(gm, /^Chase/);
  const pursuer = gm.getByRole("group", { name: "The pursuer" });
  await pursuer.getByLabel("In the lead").selectOption({ label: "Vogel" });
  await pursuer.getByRole("switch", { name: "The app bids and drives" }).click();
  await tap(gm, "Start the chase");

  await ann.getByRole("button", { name: /^Nadia bids 2 45% 15% heavy/ }).waitFor();
  expect(await ann.getByRole("region", { name: /^Bids for/ }).count()).toBe(1);
  expect(await findings(ann)).toEqual([]);

  // The whole of this round is five taps, besides the dice that are typed in.
  await tap(ann, "Real dice");
  await tap(gm, "Real dice");
  await tap(ann, /^Nadia bids 3/);
  await heading(gm, "Vogel: under 3, or pass?");
  await tap(gm, "Nadia goes first");
  await tap(ann, /^Flee/);
  await throws(ann, 30);
  await tap(ann, "Hero Point: Very Good");
  await wall.getByText("Range: Extreme").waitFor({ state: "attached" });
  await tap(gm, /^Pursue/);
  await throws(gm, 60);

  await heading(wall, "Nadia: under 7, or pass?");
  expect(await wall.locator(".chase button").count()).toBe(0);
  await tap(ann, /^Pass/);
  await heading(gm, "Vogel says who goes first");
  await tap(gm, "Nadia goes first");
  await ann.getByRole("button", { name: /^Flee Open/ }).waitFor();
  expect(await findings(ann)).toEqual([]);
  await tap(ann, /^Flee/);
  await throws(ann, 20);
  await heading(wall, "Nadia gets away");
  await tap(gm, "End the chase");
  await ann.locator(".chase").waitFor({ state: "detached" });
  await wall.context().close();
});

test("a Reaction is carried into a persuasion, and what is switched off is not offered", async () => {
  const { phone, send } = await table();
  const ann = await phone("ann");
  await send({ type: "meet", actor: { character: "nadia" }, subject: { character: "vogel" } });
  await tap(ann, "Real dice");
  await tap(ann, "Roll Reaction");
  await throws(ann, 16);
  await logged(ann, "Vogel is Friendly to Nadia.");
  await ann.getByRole("button", { name: /Success Chance: 90/ }).waitFor();
  expect(await findings(ann)).toEqual([]);
  await tap(ann, "Make the case");
  await throws(ann, 9);
  await logged(ann, "Vogel agrees");

  await tap(ann, "Seduce");
  await ann.getByText("Whole attempt").waitFor();
  for (const key of ["seduction", "torture"]) await send({ type: "set-option", key, value: false });
  await ann.getByRole("radio", { name: "Torture" }).waitFor({ state: "detached" });
  expect(await ann.locator(".scene").innerText()).not.toMatch(/seduc|tortur|attempt/i);
});

test("a hand of baccarat is bet from a phone that sees only its own card", async () => {
  const { phone, send } = await table();
  const ann = await phone("ann");
  const gamblers = [{ character: "nadia" }, { character: "vogel" }];
  await send({ type: "casino-open", game: "Baccarat", ante: 1000, gamblers, peek: true }, { id: "cards" });
  await send({ type: "casino-deal", casino: "cards" }, { dice: [8, 16] });
  await ann.getByRole("img", { name: "First card: Excellent" }).waitFor();
  expect(await ann.getByRole("img", { name: "First card, face down" }).count()).toBe(1);
  expect(await findings(ann)).toEqual([]);
  await ann.getByLabel("Raise by").fill("500");
  await tap(ann, "Raise");
  await heading(ann, "Vogel to bet");
  await send({ type: "casino-bet", casino: "cards", character: "vogel", bet: "call" });
  await tap(ann, "Show the cards");
  await logged(ann, "Nadia takes the pot of 3,000.");
  expect(await ann.locator(".baize-stake").allInnerTexts()).toEqual(["+1,500", "−1,500"]);
});
