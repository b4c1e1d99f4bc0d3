import { type Db, inTransaction, rowsOf } from "./database.ts";

/** The thread that holds every action of a campaign. Each thing has its own too. */
export const WHOLE = "";

/** How many actions are filed at once. */
export const BUNDLE = 10_000;

/**
 * Which actions concern each thing, by their places in the database. Filing one at a time would write a page to disk
 * for each thread of each action, so the newest wait in memory. The actions say it all again, so a crash loses none.
 */
export class Threads {
  readonly #sql;
  /** By campaign and thing, oldest first. All are newer than any that is filed. */
  readonly #loose = new Map<number, Map<string, number[]>>();
  #count = 0;

  constructor(private readonly db: Db) {
    this.#sql = {
      file: db.prepare("INSERT OR IGNORE INTO threads SELECT ?, ?, value FROM json_each(?)"),
      filed: db.prepare(`SELECT json_group_array(action) FROM (SELECT action FROM threads
        WHERE campaign = ? AND thing = ? AND action < CAST(? AS INTEGER) ORDER BY action DESC LIMIT ?)`),
    };
    const unfiled = db.prepare(`SELECT campaign, n, iif(json_valid(json), json ->> 'about', NULL) FROM actions WHERE n >
      (SELECT coalesce(max((SELECT max(action) FROM threads WHERE campaign = n AND thing = ?)), 0) FROM campaigns)`);
    for (const [campaign, place, about = ""] of rowsOf(unfiled, [WHOLE])) {
      this.add(Number(campaign), Number(place), JSON.parse(about) ?? []);
    }
  }

  /** For an action that is on disk. */
  add(campaign: number, place: number, about: readonly string[]): void {
    const threads = this.#loose.get(campaign) ?? new Map<string, number[]>();
    this.#loose.set(campaign, threads);
    for (const thing of [WHOLE, ...about]) {
      const places = threads.get(thing);
      if (!places) threads.set(thing, [place]);
      else if (places.at(-1) !== place) places.push(place);
    }
    this.#count++;
  }

  /** The last places of a thread that come before `end`, in no order. */
  before(campaign: number, thing: string, end: number, limit: number): number[] {
    const all = this.#loose.get(campaign)?.get(thing) ?? [];
    const stop = all.findLastIndex((place) => place < end) + 1;
    const loose = all.slice(Math.max(0, stop - limit), stop);
    if (loose.length === limit) return loose;
    const [[filed = "[]"] = []] = rowsOf(this.#sql.filed, [campaign, thing, end, limit - loose.length]);
    return loose.concat(JSON.parse(filed));
  }

  fileWhenDue(): void {
    if (this.#count < BUNDLE) return;
    try {
      inTransaction(this.db, () => {
        for (const [campaign, threads] of this.#loose) {
          for (const [thing, places] of threads) this.#sql.file.run([campaign, thing, JSON.stringify(places)]);
        }
      });
      this.#loose.clear();
    } catch {
      // On a full disk they can wait for the next bundle.
    }
    this.#count = 0;
  }
}
