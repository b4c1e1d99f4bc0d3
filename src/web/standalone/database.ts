import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Store } from "../../campaign/store.ts";
import type { ThingKey } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";

interface Stored extends DBSchema {
  campaigns: { key: Id; value: { id: Id; backedUpAt?: number } };
  things: { key: [Id, ThingKey]; value: { campaign: Id; key: ThingKey; json: string } };
  /** In the order that they happened. */
  actions: { key: number; value: { campaign: Id; id: Id; json: string }; indexes: { id: [Id, Id] } };
  /** A campaign, a thing, and the number of an action about it. */
  threads: { key: [Id, string, number]; value: null };
  /** `revision` counts every commit, from any tab. */
  counters: { key: "revision"; value: number };
}

export type Database = IDBPDatabase<Stored>;

/** The thread that holds every action of a campaign. */
const WHOLE = "";

export function openDatabase(): Promise<Database> {
  return openDB<Stored>("setpiece", 1, {
    upgrade(db) {
      db.createObjectStore("campaigns", { keyPath: "id" });
      db.createObjectStore("things", { keyPath: ["campaign", "key"] });
      db.createObjectStore("actions", { autoIncrement: true }).createIndex("id", ["campaign", "id"], { unique: true });
      db.createObjectStore("threads");
      db.createObjectStore("counters");
    },
    // A newer release in another tab cannot migrate the database while this one holds it.
    blocking: () => location.reload(),
  });
}

export async function revisionOf(db: Database): Promise<number> {
  return (await db.get("counters", "revision")) ?? 0;
}

/** A store that knows which revision it has seen, and writes nothing once another tab has moved past it. */
export interface TabStore extends Store {
  readonly revision: number;
}

export function tabStore(db: Database, seen: number): TabStore {
  let revision = seen;
  return {
    get revision() {
      return revision;
    },
    campaigns: () => db.getAllKeys("campaigns"),
    async things(campaign) {
      const things = await db.getAll("things", IDBKeyRange.bound([campaign], [campaign, []]));
      return things.map(({ key, json }) => ({ key, json }));
    },
    async action(campaign, id) {
      const found = await db.getFromIndex("actions", "id", [campaign, id]);
      return found && JSON.parse(found.json);
    },
    async actions(campaign, { about = WHOLE, before, limit }) {
      const reading = db.transaction(["actions", "threads"]);
      const actions = reading.objectStore("actions");
      const end = before === undefined ? Infinity : ((await actions.index("id").getKey([campaign, before])) ?? 0);
      const thread = IDBKeyRange.bound([campaign, about], [campaign, about, end], false, true);
      const found = [];
      let cursor = await reading.objectStore("threads").openKeyCursor(thread, "prev");
      for (; cursor && found.length < limit; cursor = await cursor.continue()) found.push(actions.get(cursor.key[2]));
      return (await Promise.all(found)).flatMap((action) => (action ? [JSON.parse(action.json)] : []));
    },
    async commit(campaign, actions, things) {
      const writing = db.transaction(db.objectStoreNames, "readwrite", { durability: "strict" });
      const store = writing.objectStore.bind(writing);
      async function write(): Promise<void> {
        if (((await store("counters").get("revision")) ?? 0) !== revision) throw new Error("Another tab wrote first.");
        const isNew = !(await store("campaigns").getKey(campaign));
        await Promise.all([
          store("counters").put(revision + 1, "revision"),
          isNew && store("campaigns").add({ id: campaign }),
          ...things.map(({ key, json }) =>
            json === undefined ? store("things").delete([campaign, key]) : store("things").put({ campaign, key, json }),
          ),
          ...actions.map(async (action) => {
            const number = await store("actions").add({ campaign, id: action.id, json: JSON.stringify(action) });
            const threads = [WHOLE, ...action.about].map((thing) =>
              store("threads").put(null, [campaign, thing, number]),
            );
            await Promise.all(threads);
          }),
        ]);
      }
      function abandon(error: unknown): never {
        // A request that fails aborts the transaction by itself, but a throw would leave half of it to commit.
        if (!writing.error) writing.abort();
        throw error;
      }
      await Promise.all([write().catch(abandon), writing.done]).catch((error) => {
        const isFull = (writing.error ?? error)?.name === "QuotaExceededError";
        throw isFull ? new Error("This browser's storage is full. Back up, then free some space.") : error;
      });
      revision++;
    },
    backedUpAt: async (campaign) => (await db.get("campaigns", campaign))?.backedUpAt,
    noteBackup: async (id, backedUpAt) => void (await db.put("campaigns", { id, backedUpAt })),
  };
}
