// The samples are what released versions stored. Never edit or remake one: add another.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { memoryStore } from "../../src/campaign/memory-store.ts";
import { Shelf } from "../../src/campaign/shelf.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { GM } from "../../src/rules/campaign.ts";
import { downloaded, startApp } from "../browser/app.ts";
import { staticHost } from "../browser/site.ts";
import { folderWith, setpiece } from "../cli/run.ts";
import { sure } from "../results.ts";
import { hostAt, serve } from "../server/serve.ts";

const SAMPLES = fileURLToPath(new URL("samples", import.meta.url));
const sample = (name) => readFileSync(join(SAMPLES, name), "utf8");
const savedCampaign = (game) => JSON.parse(sample(`backup-1.${game}.json`));

/** A backup made today holds every thing and action that the sample does. */
function expectWhole(text, game) {
  const [now, then] = [JSON.parse(text), savedCampaign(game)];
  expect(now.things).toMatchObject(then.things);
  expect(now.actions.slice(0, then.actions.length)).toMatchObject(then.actions);
}

describe("character files", () => {
  // A Rookie's success brings 750, and Driving 5 cost 150.
  const IDA = { name: "Ida Marsh", legal: true, experience: 600, wound: "light" };

  test("Bond, format 1", async () => {
    const sheet = await setpiece(["sheet", "character-1.bond.yaml", "--json"], { cwd: SAMPLES });
    expect(sheet.json).toMatchObject(IDA);
    expect((await setpiece(["log", "character-1.bond.yaml", "--json"], { cwd: SAMPLES })).json.entries).toHaveLength(4);
  });

  test("2300AD, format 1, with its overlay", async () => {
    const { json } = await setpiece(["sheet", "character-1.2300ad.json", "--json"], { cwd: SAMPLES });
    expect(json).toMatchObject({ name: "Noor Haddad", legal: true, experience: 4, shock: 1, stun: 2, reminders: [] });
    expect(json.skills).toContainEqual(expect.objectContaining({ name: "Cartography", level: 1 }));
  });

  test.each(["share-link-1.txt", "character-1.md", "character-1.csv", "character-1.foundry.json"])(
    "%s",
    async (name) => {
      const cwd = folderWith({ [name]: sample(name) });
      expect((await setpiece(["import", name, "-o", "."], { cwd })).code).toBe(0);
      expect((await setpiece(["sheet", "ida-marsh.yaml", "--json"], { cwd })).json).toMatchObject(IDA);
    },
  );
});

test.each(["bond", "2300ad"])("a %s backup of format 1 opens whole, plays on, and can be undone", async (game) => {
  const shelf = new Shelf({ store: memoryStore(), random: seededRandom(1), now: () => 0 });
  const id = sure(await shelf.restore(new Blob([sample(`backup-1.${game}.json`)])));
  const authority = sure(await shelf.open(id));
  expect(authority.damaged).toEqual([]);
  expectWhole(await sure(await shelf.backup(id)).text(), game);

  const experience = () => {
    const { characters, pack } = authority.campaign;
    return authority.game.summary(authority.game.sheet(characters.ida, pack)).experience;
  };
  expect(experience()).toBe(40);
  sure(await authority.send(GM, { id: "more", command: { type: "award", character: "ida", points: 2 } }));
  expect(experience()).toBe(42);
  for (const action of ["more", "award"]) {
    sure(await authority.send(GM, { id: `undo-${action}`, command: { type: "undo", action } }));
  }
  expect(experience()).toBe(0);
  const ann = authority.campaign.seats.ann;
  expect(Object.values(authority.follow(ann, () => {}).view.setpieces).map(({ kind }) => kind)).toContain("fight");
});

test("a server's database of format 1 opens whole, and a player's old link still works", async () => {
  const data = folderWith();
  copyFileSync(join(SAMPLES, "database-1.db"), join(data, "setpiece.db"));
  const { host, access } = await serve({ data });
  const shelved = sure(await host.shelf());
  expect(shelved.map(({ game }) => game).sort()).toEqual(["2300ad", "bond"]);
  for (const { id, game, damaged } of shelved) {
    expect(damaged).toEqual([]);
    expectWhole(await sure(await host.backup(id)).text(), game);
    const phone = hostAt({ ...access, key: `${id}.a-sample-key-for-the-tests` });
    expect(sure(await phone.connect(id)).table.seat.name).toBe("Ann");
  }
});

test("a browser's database of version 1 opens whole", async () => {
  const [app, site] = [await startApp(), await staticHost("site")];
  onTestFinished(() => Promise.all([app.close(), site.close()]));
  // An address that runs none of the app, which would make a database of its own.
  const page = await app.open({ link: `${site.link}nothing`, serviceWorkers: "block" });
  await page.evaluate(
    ({ name, version, stores }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, version);
        opening.onsuccess = () => resolve(opening.result.close());
        opening.onupgradeneeded = () => {
          for (const { name, keyPath, autoIncrement, indexes, records } of stores) {
            const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
            for (const { name, keyPath, unique } of indexes) store.createIndex(name, keyPath, { unique });
            for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
          }
        };
      }),
    JSON.parse(sample("indexeddb-1.json")),
  );
  await page.goto(site.link);
  expectWhole((await downloaded(page, /^Back up/)).text, "2300ad");
  expect(app.errors).toEqual([]);
});
