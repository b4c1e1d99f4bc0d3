import { connect, invite, newTable } from "../../src/library/client.ts";
import { sure } from "../results.ts";
import type { App } from "./app.ts";

const characteristics = { STR: 10, DEX: 10, WIL: 10, PER: 10, INT: 10 };
const skills = { Driving: 5, Charisma: 5, Gambling: 5, "Fire Combat": 5, Seduction: 5 };

/** A live Bond table where Ann plays Nadia against Vogel. Both drive, talk and gamble at a Primary Chance of 15. */
export async function liveStage(app: App) {
  const { link } = sure(await newTable(app.link, { game: "bond" }));
  const links = {
    gm: link,
    ann: sure(await invite(link, "Ann")).link,
    screen: sure(await invite(link, "Wall", "screen")).link,
  };
  const [gm, ann] = [sure(await connect(links.gm)), sure(await connect(links.ann))];
  const person = { characteristics, skills, gear: ["Walther PPK"] };
  sure(await ann.send({ type: "create", choices: { name: "Nadia", ...person } }, { id: "nadia" }));
  sure(await gm.send({ type: "create", choices: { name: "Vogel", npc: true, ...person } }, { id: "vogel" }));
  ann.close();
  return {
    links,
    /** As the game master. */
    send: async (...wish: Parameters<typeof gm.send>) => sure(await gm.send(...wish)),
    close: () => gm.close(),
  };
}
