import type { Page } from "playwright-core";
import { connect, invite, newTable } from "../../src/library/client.ts";
import { sure } from "../results.ts";
import { type App, tap } from "./app.ts";

/** A live table with these characters, whose ids are their names in lower case. Ann plays the first. */
export async function tableWith(app: App, game: string, cast: Record<string, object>) {
  const { link } = sure(await newTable(app.link, { game }));
  const ann = sure(await invite(link, "Ann"));
  const gm = sure(await connect(link));
  const send = async (command: object, sending = {}) => sure(await gm.send(command as never, sending));
  const ids = Object.keys(cast).map((name) => name.toLowerCase());
  for (const [name, choices] of Object.entries(cast)) {
    await send({ type: "create", choices: { name, ...choices } }, { id: name.toLowerCase() });
  }
  await send({ type: "assign", character: ids[0], seat: ann.seat });
  async function open(address: string, options = {}): Promise<Page> {
    const page = await app.open({ link: address, ...options });
    await tap(page, "Table");
    return page;
  }
  return {
    send,
    gm,
    link,
    asGm: (options = {}) => open(link, options),
    asAnn: (options = {}) => open(ann.link, options),
  };
}

export const turnOf = (page: Page, name: string | RegExp) => page.locator(".fight-now h2", { hasText: name }).waitFor();

/** Types real dice, each as the keypad asks for it by name. */
export async function typeDice(page: Page, faces: Record<string, number>): Promise<void> {
  for (const [label, face] of Object.entries(faces)) {
    const keypad = page.locator("dialog:has(> * > * > .keypad)", { hasText: label });
    await keypad.getByLabel("Face rolled").fill(String(face));
    await keypad.getByLabel("Face rolled").press("Enter");
  }
}
