import { setImmediate as nextTurn } from "node:timers/promises";
import type { Action } from "../campaign/action.ts";
import type { Store, StoredThing } from "../campaign/store.ts";
import type { ThingKey } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { type Db, firstValue, inTransaction, rowsOf, troubleWith } from "./database.ts";
import { type Asked, inGroups } from "./in-groups.ts";
import { Threads, WHOLE } from "./threads.ts";

interface Commit {
  readonly campaign: Id;
  readonly actions: readonly Action[];
  readonly things: readonly StoredThing[];
}

const LONG_READ = 256;

/** The store failed, and the message says what to do about it. */
export class StoreError extends Error {}

/** Campaigns in SQLite. The commits of one turn of the event loop, from every campaign, share one write to disk. */
export function sqliteStore(db: Db): Store {
  const sql = {
    campaigns: db.prepare("SELECT id, n FROM campaigns ORDER BY n"),
    addCampaign: db.prepare("INSERT INTO campaigns (id) VALUES (?)"),
    backedUpAt: db.prepare("SELECT backed_up_at FROM campaigns WHERE id = ?"),
    noteBackup: db.prepare("UPDATE campaigns SET backed_up_at = ? WHERE id = ?"),
    things: db.prepare("SELECT key, json FROM things WHERE campaign = ? ORDER BY rowid"),
    setThing: db.prepare("INSERT INTO things VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json"),
    dropThing: db.prepare("DELETE FROM things WHERE campaign = ? AND key = ?"),
    named: db.prepare(`SELECT asked.key, actions.json FROM json_each(?) AS asked
      CROSS JOIN actions ON actions.id = value ->> 0 AND campaign = value ->> 1`),
    place: db.prepare("SELECT n FROM actions WHERE id = ? AND campaign = ?"),
    actions: db.prepare("SELECT json FROM actions WHERE n IN (SELECT value FROM json_each(?)) ORDER BY n DESC"),
    addAction: db.prepare("INSERT INTO actions (campaign, id, json) VALUES (?, ?, ?)"),
  };
  const threads = new Threads(db);
  const readNumbers = (): Map<Id, number> => new Map(rowsOf(sql.campaigns).map(([id = "", n]) => [id, Number(n)]));
  let numbers = readNumbers();
  const numberOf = (campaign: Id): number => numbers.get(campaign) ?? 0;

  /** Gives each action's place. */
  function write({ campaign, actions, things }: Commit): number[] {
    const number = numberOf(campaign) || Number(sql.addCampaign.run([campaign]).lastInsertRowid);
    numbers.set(campaign, number);
    for (const { key, json } of things) {
      if (json === undefined) sql.dropThing.run([number, key]);
      else sql.setThing.run([number, key, json]);
    }
    return actions.map((action) =>
      Number(sql.addAction.run([number, action.id, JSON.stringify(action)]).lastInsertRowid),
    );
  }

  function flush(group: readonly Asked<Commit, void>[]): void {
    try {
      const places = inTransaction(db, () => group.flatMap(({ question }) => write(question))).values();
      for (const { question, resolve } of group) {
        for (const { about } of question.actions)
          threads.add(numberOf(question.campaign), places.next().value ?? 0, about);
        resolve();
      }
      threads.fileWhenDue();
    } catch (error) {
      numbers = readNumbers();
      // One table's failure is no reason to refuse the others.
      if (group.length > 1) for (const commit of group) flush([commit]);
      else group[0]?.reject(new StoreError(troubleWith(error, "on the server")));
    }
  }

  const commit = inGroups(flush);
  // Every command first asks whether its id is known.
  const find = inGroups<[Id, number], string | undefined>((group) => {
    const found = new Map(
      rowsOf(sql.named, [JSON.stringify(group.map(({ question }) => question))]).map(([at, json]) => [
        Number(at),
        json,
      ]),
    );
    for (const [at, { resolve }] of group.entries()) resolve(found.get(at));
  });

  return {
    campaigns: async () => [...numbers.keys()],
    things: async (campaign) =>
      rowsOf(sql.things, [numberOf(campaign)]).map(([key, json = ""]) => ({ key: key as ThingKey, json })),
    async action(campaign, id) {
      const json = await find([id, numberOf(campaign)]);
      return json === undefined ? undefined : JSON.parse(json);
    },
    async actions(campaign, { about = WHOLE, before, limit }) {
      // A long read, as for a backup, lets the other tables play between its pages.
      if (limit >= LONG_READ) await nextTurn();
      const number = numberOf(campaign);
      const end = before === undefined ? Number.MAX_SAFE_INTEGER : Number(firstValue(sql.place, [before, number]) ?? 0);
      const places = JSON.stringify(threads.before(number, about, end, limit));
      return rowsOf(sql.actions, [places]).map(([json = ""]) => JSON.parse(json));
    },
    commit: (campaign, actions, things) => commit({ campaign, actions, things }),
    backedUpAt: async (campaign) => Number(firstValue(sql.backedUpAt, [campaign])) || undefined,
    noteBackup: async (campaign, at) => void sql.noteBackup.run([at, campaign]),
  };
}
