import { type Db, inTransaction, rowsOf } from "./database.ts";

/** The thread that holds every action of a campaign. Each thing has its own too. */
export const WHOLE = "";

/** How many actions may wait to be filed. */
export const MOST_LOOSE = 10_000;

/** How many are then filed, rounded up to whole campaigns. Filing them all would hold up every table. */
const BUNDLE = 500;

/** No campaign has this number. Its thread marks places up to which every campaign has been filed. */
const MARKS = 0;

/** A campaign's actions that wait to be filed. All are newer than any of its own that is. */
interface Loose {
  readonly first: number;
  count: number;
  /** By thing, oldest first. */
  readonly threads: Map<string, number[]>;
}

/**
 * Which actions concern each thing, by their places in the database. Filing one at a time would write a page to disk
 * for each thread of each action, so the newest wait in memory. The actions say it all again, so a crash loses none.
 */
export class Threads {
  readonly #sql;
  /** The campaign that has waited longest comes first. */
  readonly #loose = new Map<number, Loose>();
  #last = 0;
  #room = MOST_LOOSE;

  constructor(private readonly db: Db) {
    this.#sql = {
      file: db.prepare("INSERT OR IGNORE INTO threads SELECT ?, ?, value FROM json_each(?)"),
      filed: db.prepare(`SELECT json_group_array(action) FROM (SELECT action FROM threads
        WHERE campaign = ? AND thing = ? AND action < CAST(? AS INTEGER) ORDER BY action DESC LIMIT ?)`),
    };
    const unfiled = db.prepare(`SELECT campaign, n, iif(json_valid(json), json ->> 'about', NULL) FROM actions
      WHERE n > (SELECT coalesce(max(action), 0) FROM threads WHERE campaign = ?1 AND thing = ?2)
      AND NOT EXISTS (SELECT 1 FROM threads WHERE campaign = actions.campaign AND thing = ?2 AND action = n) ORDER BY n`);
    for (const [campaign, place, about = ""] of rowsOf(unfiled, [MARKS, WHOLE])) {
      this.add(Number(campaign), Number(place), JSON.parse(about) ?? []);
    }
  }

  /** For an action that is on disk. */
  add(campaign: number, place: number, about: readonly string[]): void {
    const loose = this.#loose.get(campaign) ?? { first: place, count: 0, threads: new Map<string, number[]>() };
    const { threads } = loose;
    this.#loose.set(campaign, loose);
    for (const thing of [WHOLE, ...about]) {
      const places = threads.get(thing);
      if (!places) threads.set(thing, [place]);
      else if (places.at(-1) !== place) places.push(place);
    }
    loose.count++;
    this.#last = place;
    this.#room--;
  }

  /** The last places of a thread that come before `end`, in no order. */
  before(campaign: number, thing: string, end: number, limit: number): number[] {
    const all = this.#loose.get(campaign)?.threads.get(thing) ?? [];
    const stop = all.findLastIndex((place) => place < end) + 1;
    const loose = all.slice(Math.max(0, stop - limit), stop);
    if (loose.length === limit) return loose;
    const [[filed = "[]"] = []] = rowsOf(this.#sql.filed, [campaign, thing, end, limit - loose.length]);
    return loose.concat(JSON.parse(filed));
  }

  fileWhenDue(): void {
    if (this.#room > 0) return;
    const due: [number, Loose][] = [];
    let mark = this.#last;
    let freed = 0;
    for (const [campaign, loose] of this.#loose) {
      if (this.#room + freed >= BUNDLE) {
        mark = loose.first - 1;
        break;
      }
      due.push([campaign, loose]);
      freed += loose.count;
    }
    try {
      inTransaction(this.db, () => {
        for (const [campaign, { threads }] of due) {
          for (const [thing, places] of threads) this.#file(campaign, thing, places);
        }
        this.#file(MARKS, WHOLE, [mark]);
      });
    } catch {
      // On a full disk they can wait for the next commit.
      return;
    }
    for (const [campaign] of due) this.#loose.delete(campaign);
    this.#room += freed;
  }

  #file(campaign: number, thing: string, places: readonly number[]): void {
    this.#sql.file.run([campaign, thing, JSON.stringify(places)]);
  }
}
