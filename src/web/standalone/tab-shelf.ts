import { Shelf } from "../../campaign/shelf.ts";
import { secureRandom } from "../../dice/random.ts";
import { type Result, refuse } from "../../rules/problem.ts";
import { type Database, openDatabase, revisionOf, type TabStore, tabStore } from "./database.ts";

/**
 * The shelf in this tab. Every tab decides for itself over the one database. When another has written, this one reads
 * everything afresh, and work that lost the race is done again on top.
 */
export class TabShelf {
  readonly #db = openDatabase();
  readonly #channel = new BroadcastChannel("setpiece");
  readonly #watchers = new Set<(shelf: Shelf) => Promise<unknown>>();
  #current: { readonly shelf: Shelf; readonly store: TabStore } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    const catchUp = (): void => void this.use(async () => ({ ok: true, value: undefined }));
    this.#channel.onmessage = catchUp;
    // A tab that the phone froze hears nothing meanwhile.
    addEventListener("visibilitychange", catchUp);
  }

  /** Runs one piece of work at a time, on a shelf that is up to date. */
  use<T>(work: (shelf: Shelf) => Promise<Result<T>>): Promise<Result<T>> {
    const done = this.#queue.then(async () => this.#attempt(await this.#db, work)).catch(notSaved);
    this.#queue = done;
    return done;
  }

  /** Calls back with each new shelf, until the function that it gives is called. */
  watch(watcher: (shelf: Shelf) => Promise<unknown>): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  async #attempt<T>(db: Database, work: (shelf: Shelf) => Promise<Result<T>>): Promise<Result<T>> {
    const revision = await revisionOf(db);
    if (this.#current?.store.revision !== revision) {
      const store = tabStore(db, revision);
      this.#current = { store, shelf: new Shelf({ store, random: secureRandom(), now: Date.now }) };
      for (const watcher of this.#watchers) await watcher(this.#current.shelf);
    }
    const { shelf, store } = this.#current;
    const result = await work(shelf).catch(notSaved);
    if (store.revision !== revision) {
      this.#channel.postMessage(store.revision);
      return result;
    }
    const hasLostRace = !result.ok && (await revisionOf(db)) !== revision;
    return hasLostRace ? this.#attempt(db, work) : result;
  }
}

function notSaved(error: unknown): Result<never> {
  const cause = error instanceof Error ? error.message : String(error);
  return refuse("not-saved", `This browser's storage failed, so nothing was saved. ${cause}`);
}
