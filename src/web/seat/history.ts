import { useEffect, useMemo, useState } from "preact/hooks";
import type { Entry } from "../../campaign/entry.ts";
import type { ThingKey } from "../../rules/campaign.ts";
import type { Kit } from "../../rules/kit.ts";
import { showProblems } from "../parts/notices.tsx";
import { seated, useLog } from "./table.ts";

export interface HistoryPage<K extends Kit = Kit> {
  /** Oldest first, quiet and undone ones included. */
  readonly entries: readonly Entry<K>[];
  /** Fetches the page before these. Left out once the first entry is in. */
  readonly earlier?: () => void;
}

/** The entries about one thing, or about anything. It reaches back past the recent log, and follows the new. */
export function useHistory<K extends Kit = Kit>(about?: ThingKey, limit = 200): HistoryPage<K> {
  const connection = seated.value?.connection;
  const log = useLog();
  const [, redraw] = useState({});
  const known = useMemo(
    () => ({ older: [] as Entry[], recent: new Map<string, Entry>(), hasEarlier: false, isFetching: false }),
    [connection, about],
  );
  // The log forgets its oldest entries, so each is kept as it passes.
  for (const entry of log) if (!about || entry.about.includes(about)) known.recent.set(entry.id, entry);

  async function fetchEarlier(): Promise<void> {
    if (known.isFetching) return;
    known.isFetching = true;
    const page = await connection?.history({ about, before: known.older[0]?.id, limit });
    known.isFetching = false;
    if (page?.ok) known.older = [...page.value, ...known.older];
    else if (page) showProblems(page);
    known.hasEarlier = page?.ok === true && page.value.length >= limit;
    redraw({});
  }
  useEffect(() => void fetchEarlier(), [known]);

  const entries = [...known.older.filter(({ id }) => !known.recent.has(id)), ...known.recent.values()];
  return { entries: entries as Entry<K>[], earlier: known.hasEarlier ? fetchEarlier : undefined };
}
