import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { folderWith } from "../../test/cli/run.ts";
import { memoryStore } from "../campaign/memory-store.ts";
import { firstValue, openDatabase } from "./database.ts";
import { sqliteStore } from "./sqlite-store.ts";
import { MOST_LOOSE } from "./threads.ts";

function fileMadeBy(sql) {
  const folder = folderWith();
  const file = join(folder, "setpiece.db");
  const db = new Database(file);
  db.exec(sql);
  db.close();
  return { folder, file };
}

const OURS = "PRAGMA application_id = 1399157872; CREATE TABLE agents (name); INSERT INTO agents VALUES ('Ilse');";

test("a database is copied before it is migrated", () => {
  const { folder, file } = fileMadeBy(`${OURS} PRAGMA user_version = 1`);
  const db = openDatabase(file, ["", "ALTER TABLE agents RENAME TO characters"]).value;
  expect(firstValue(db.prepare("SELECT name FROM characters"))).toBe("Ilse");
  const copy = new Database(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".backup")),
    ),
  );
  expect(firstValue(copy.prepare("SELECT name FROM agents"))).toBe("Ilse");
});

test.each([
  ["from a newer release", `${OURS} PRAGMA user_version = 99`, (bytes) => bytes, "Update Setpiece"],
  ["of another program", "CREATE TABLE songs (name)", (bytes) => bytes, "not a Setpiece database"],
  ["with a garbled head", `${OURS} PRAGMA user_version = 1`, (bytes) => bytes.fill(7, 0, 50), "is damaged"],
  ["with a garbled page", `${OURS} PRAGMA user_version = 1`, (bytes) => bytes.fill(7, 4096), "is damaged"],
  ["that is cut short", `${OURS} PRAGMA user_version = 1`, (bytes) => bytes.subarray(0, 4096), "is damaged"],
])("a database %s is refused, and left as it is", (_, sql, spoil, message) => {
  const { file } = fileMadeBy(sql);
  const bytes = spoil(readFileSync(file));
  writeFileSync(file, bytes);
  expect(openDatabase(file).problems[0].message).toContain(message);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test.each([{}, { "setpiece.db": "" }])("a journal whose database is gone is kept, beside %j", (files) => {
  const file = join(folderWith({ ...files, "setpiece.db-wal": "the last evening" }), "setpiece.db");
  expect(openDatabase(file).problems[0].message).toContain("missing or empty");
  expect(readFileSync(`${file}-wal`, "utf8")).toBe("the last evening");
});

test("a history reads the same across its filed and its newest actions, before and after a restart", async () => {
  const db = openDatabase(join(folderWith(), "setpiece.db")).value;
  const [memory, sqlite] = [memoryStore(), sqliteStore(db)];
  const action = (place) => ({ id: `a${place}`, about: place % 3 ? [`notes/n${place % 3}`] : [] });
  let made = 0;
  for (const [campaign, count] of [
    ["old", 5],
    ["long", MOST_LOOSE],
    ["long", 7],
    ["new", 2],
  ]) {
    const actions = Array.from({ length: count }, () => action(made++));
    for (const store of [memory, sqlite]) await store.commit(campaign, actions, []);
  }
  const queries = [3, 20].flatMap((limit) =>
    [undefined, "notes/n1"].flatMap((about) => [
      { limit, about },
      { limit, about, before: `a${MOST_LOOSE + 8}` },
    ]),
  );
  const read = (store) =>
    Promise.all([
      ...queries.map((query) => store.actions("long", query)),
      ...["old", "new"].map((id) => store.actions(id, { limit: 9 })),
    ]);
  expect(firstValue(db.prepare("SELECT max(action) FROM threads"))).toBe(MOST_LOOSE + 5);
  for (const store of [sqlite, sqliteStore(db)]) expect(await read(store)).toEqual(await read(memory));
});

test("busy tables are filed a few at a time, and a restart at any moment finds every history whole", async () => {
  const db = openDatabase(join(folderWith(), "setpiece.db")).value;
  const memory = memoryStore();
  const campaigns = Array.from({ length: 12 }, (_, place) => `c${place}`);
  const read = (store) =>
    Promise.all(campaigns.map((id) => store.actions(id, { limit: 2 * MOST_LOOSE, about: "notes/n1" })));
  let sqlite = sqliteStore(db);
  let made = 0;
  for (let turn = 1; turn <= 130; turn++) {
    const actions = Array.from({ length: 150 }, () => ({ id: `a${made++}`, about: made % 50 ? [] : ["notes/n1"] }));
    for (const store of [memory, sqlite]) await store.commit(campaigns[(turn * turn + (turn >> 2)) % 12], actions, []);
    if (turn < 66 || turn % 7 !== 0) continue;
    const filed = firstValue(db.prepare("SELECT count(*) FROM threads WHERE campaign > 0 AND thing = ''"));
    expect(made - filed).toBeLessThan(MOST_LOOSE);
    expect(made - filed).toBeGreaterThan(MOST_LOOSE / 2);
    sqlite = sqliteStore(db);
    expect(await read(sqlite)).toEqual(await read(memory));
  }
});

test("SQLite answers as the store in memory does, and one table's failed commit spares another's", async () => {
  const stores = [memoryStore(), sqliteStore(openDatabase(join(folderWith(), "setpiece.db")).value)];
  const action = (place) => ({ id: `a${place}`, text: "虎\0\ud800'", about: place % 3 ? [`notes/n${place % 3}`] : [] });
  const answers = [];
  for (const store of stores) {
    for (let place = 0; place < 30; place++) {
      const things = [{ key: `notes/n${place % 4}`, json: place % 5 ? `${place}` : undefined }];
      await store.commit(place % 2 ? "odd" : "even", [action(place)], things);
    }
    await store.noteBackup("odd", 1_800_000_000_000);
    const queries = [{ limit: 4 }, { limit: 99, about: "notes/n1", before: "a19" }, { limit: 9, before: "a2" }];
    const asked = (id) => [
      store.things(id),
      store.action(id, "a3"),
      store.backedUpAt(id),
      ...queries.map((query) => store.actions(id, query)),
    ];
    answers.push(await Promise.all([store.campaigns(), ...["odd", "even", "none"].flatMap(asked)]));
  }
  expect(answers[1]).toEqual(answers[0]);
  const commits = [stores[1].commit("new", [action(1)], []), stores[1].commit("odd", [action(99), action(1)], [])];
  expect((await Promise.allSettled(commits)).map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  expect(await stores[1].action("odd", "a99")).toBeUndefined();
});
