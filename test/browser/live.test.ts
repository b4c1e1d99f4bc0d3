import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { connect, newTable } from "../../src/library/client.ts";
import { SPY } from "../fights.ts";
import { sure } from "../results.ts";
import { standInForDiscord, TOKEN, WEBHOOK } from "../server/discord-stand-in.ts";
import { DESKTOP, findings, saved, startApp, tap } from "./app.ts";
import { turnOf, typeDice } from "./ring.ts";

const MARKUP = "<img src=x><b>Bo</b>";

const paced = (score: number, rest = {}) => ({
  ...SPY,
  characteristics: { ...SPY.characteristics, dex: score, per: score },
  ...rest,
});
const fighter = (page: Page, name: string) => page.locator(".fighter", { hasText: name });
const lastLine = (page: Page, text: string | RegExp) => page.locator(".last-line", { hasText: text }).waitFor();

/** The game master's laptop, and two phones that came by the invitation, at an origin as insecure as a LAN's. */
async function evening() {
  const discord = await standInForDiscord();
  const app = await startApp({
    serve: ["--public-url", "http://table.test/"],
    chromium: ["--host-resolver-rules=MAP table.test 127.0.0.1"],
  });
  onTestFinished(() => app.close());
  const { link } = sure(await newTable(app.link, { game: "bond", name: "Fridays" }));
  const script = sure(await connect(link));
  onTestFinished(script.close);
  const send = async (command, sending?) => sure(await script.send(command, sending));
  const cast = { Vesna: paced(15), Sniper: paced(10, { npc: true }), Karl: paced(5), Brute: paced(3, { npc: true }) };
  for (const [name, choices] of Object.entries(cast)) {
    await send({ type: "create", choices: { name, ...choices } }, { id: name.toLowerCase() });
  }

  const gm = await app.open({ ...DESKTOP, link });
  await tap(gm, "Invite players");
  const shown = async (label: string) =>
    (await gm.getByLabel(label, { exact: true }).inputValue()).replace(".test", `.test:${new URL(app.link).port}`);
  const invitation = await shown("Invitation link");
  const frames: string[] = [];
  async function join(name: string, character: string): Promise<Page> {
    const phone = await app.open({ link: invitation });
    phone.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
    await phone.getByLabel("Your name").fill(name);
    await tap(phone, "Take a seat");
    await tap(phone, new RegExp(`Play ${character}`));
    await phone.waitForURL(/character/);
    await tap(phone, "Table");
    return phone;
  }
  const [ann, bo] = [await join("Ann", "Vesna"), await join(MARKUP, "Karl")];
  return { app, discord, send, gm, ann, bo, frames, shown, invitation };
}

test("a game master and two players play a fight, through a restart, and the players see only their share", async () => {
  const { app, discord, send, gm, ann, bo, frames, shown, invitation } = await evening();
  expect(await ann.evaluate("isSecureContext")).toBe(false);
  await gm.getByRole("button", { name: /Plays Karl.*Here/ }).waitFor();
  expect(await findings(gm)).toEqual([]);
  await tap(gm, /^Television/);
  const television = await app.open({ ...DESKTOP, link: await shown("Link for Television") });
  await tap(gm, "Close");

  await tap(gm, "Campaign");
  await tap(gm, "Settings");
  await gm.getByLabel("Webhook address").fill(WEBHOOK);
  await tap(gm, "Connect");
  await gm.getByRole("button", { name: "Disconnect" }).waitFor();
  await tap(gm, "Table");

  // The turn passes to a hidden sniper, and the players see it pass to Karl.
  const fighters = ["vesna", "sniper", "karl", "brute"].map((id) => ({ character: id, hidden: id === "sniper" }));
  await send({ type: "fight-start", fighters }, { id: "fight" });
  await turnOf(bo, "Vesna");
  expect(await bo.getByRole("button", { name: /Next turn|Attack/ }).count()).toBe(0);
  await tap(ann, /Attack Brute/);
  await tap(ann, "Real dice");
  await tap(ann, "Enter dice");
  await typeDice(ann, { "Fire Combat": 100 });
  await television.locator(".tv-line", { hasText: /Vesna.*Brute/ }).waitFor();
  await discord.hears("d100 \\[100\\] · *real dice*");
  await tap(ann, "Close");
  await tap(ann, "Next turn");
  await Promise.all([turnOf(gm, "Sniper"), turnOf(bo, "Karl"), turnOf(television, "Karl")]);
  expect(await findings(television)).toEqual([]);
  await send({ type: "roll", notation: "d6 Sniper", secret: true });
  await tap(gm, "Next turn");
  await turnOf(gm, "Karl");
  await tap(bo, "Sheet");
  await tap(bo, "To the table");

  // The server dies. Bo ends his turn meanwhile, and his phone then discards the page.
  await tap(ann, "Dice tray");
  const notation = ann.getByLabel("Dice notation");
  await notation.tap();
  await ann.keyboard.type("2d6+");
  const address = bo.url();
  await app.restart(async () => {
    await bo.getByText("Offline", { exact: true }).waitFor();
    await tap(bo, "Next turn");
    await bo.getByText("Offline, 1 pending").waitFor();
    await bo.on("dialog", (dialog) => dialog.accept()).goto("about:blank");
  });
  await bo.goto(address);
  for (const page of [gm, ann, bo, television]) await turnOf(page, "Brute");
  await send({ type: "hurt", fight: "fight", target: "karl", wound: "light" }, { dice: [1] });
  for (const page of [gm, ann, bo, television]) await fighter(page, "Light wound").waitFor();
  const typing = await notation.evaluate((field) => [
    field.value,
    field.selectionStart,
    field === document.activeElement,
  ]);
  expect(typing).toEqual(["2d6+", 4, true]);
  await tap(ann, "Close");

  await tap(gm, "Call for a roll");
  await gm.getByLabel("Roll", { exact: true }).selectOption({ label: "Perception" });
  await tap(gm, /^Secret/);
  await tap(gm, "Call for it");
  await tap(ann, "Raise Hero Points");
  expect(await findings(ann)).toEqual([]);
  await tap(ann, "Roll Perception in secret");
  await lastLine(bo, "Vesna rolled Perception in secret, pledging 1 Hero Point");
  const secretRoll = gm.getByRole("listitem").filter({ hasText: "Vesna rolled Perception" });
  await secretRoll.getByRole("button", { name: "Reveal this roll" }).click();
  await lastLine(bo, /Revealed: Vesna rolled Perception: \d+ against 75/);
  await tap(gm, "Roll for Karl");

  await tap(gm, "Whisper");
  await tap(gm, MARKUP);
  await gm.getByLabel("Message").fill(MARKUP);
  await tap(gm, "Send");
  await bo.getByRole("region", { name: "Whispers" }).getByText(MARKUP).waitFor();
  await saved(gm);
  for (const page of [gm, ann, bo, television]) expect(await page.locator("img, main b:text-is('Bo')").count()).toBe(0);

  // The television's bare address shows nothing from the game master's seat.
  await gm.goto(gm.url().replace(/table$/, "tv"));
  await tap(gm, "The table");

  // A dead link does not cost Bo the seat that his phone remembers.
  const stale = await bo.context().newPage();
  await stale.goto(invitation.replace("#join=", "#seat=").concat("old"));
  await stale.getByText("This link does not open anything here").waitFor();
  const fresh = await bo.context().newPage();
  await fresh.goto(address);
  await turnOf(fresh, "Brute");

  // Scanning the code again gives Ann her old seat, until she is removed.
  await ann.goto("about:blank");
  await ann.goto(invitation);
  await turnOf(ann, "Brute");
  expect(await ann.getByText("Whispered").count()).toBe(0);
  await tap(gm, /^Players: /);
  await tap(gm, /Plays Vesna/);
  await tap(gm, "Remove");
  await ann.getByText("This seat was removed").waitFor();

  const bytes = frames.join().replaceAll(/"pack":.*?,"seats":/g, "");
  expect(bytes).toContain("Brute");
  expect(bytes).not.toMatch(new RegExp(`sniper|${TOKEN}`, "i"));
  expect(app.errors).toEqual([]);
});
