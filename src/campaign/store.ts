import type { ThingKey } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import type { Action } from "./action.ts";

/** A thing as it stands, kept so that opening a campaign replays nothing. */
export interface StoredThing {
  readonly key: ThingKey;
  /** Left out, in a commit, to remove the thing. */
  readonly json?: string;
}

export interface HistoryQuery {
  /** Only the actions about this thing. */
  readonly about?: ThingKey;
  /** Only those older than this one. */
  readonly before?: Id;
  readonly limit: number;
}

/** Where campaigns are kept. */
export interface Store {
  campaigns(): Promise<Id[]>;
  things(campaign: Id): Promise<Required<StoredThing>[]>;
  action(campaign: Id, id: Id): Promise<Action | undefined>;
  /** Newest first. */
  actions(campaign: Id, query: HistoryQuery): Promise<Action[]>;
  /** Stores all of it or none, and resolves only when it would survive a crash. */
  commit(campaign: Id, actions: readonly Action[], things: readonly StoredThing[]): Promise<void>;
  backedUpAt(campaign: Id): Promise<number | undefined>;
  noteBackup(campaign: Id, at: number): Promise<void>;
}

/** One campaign's part of a store, for reading. */
export interface History {
  action(id: Id): Promise<Action | undefined>;
  /** Newest first, fetched in pages that grow. */
  backwards(query?: Omit<HistoryQuery, "limit">): AsyncGenerator<Action>;
}

export function historyIn(store: Store, campaign: Id): History {
  return {
    action: (id) => store.action(campaign, id),
    async *backwards({ about, before } = {}) {
      for (let limit = 4, last = before; ; limit = Math.min(limit * 4, 1024)) {
        const page = await store.actions(campaign, { about, before: last, limit });
        yield* page;
        if (page.length < limit) return;
        last = page.at(-1)?.id;
      }
    },
  };
}
