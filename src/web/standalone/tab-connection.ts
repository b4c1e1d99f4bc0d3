import type { Authority } from "../../campaign/authority.ts";
import { newId } from "../../campaign/ids.ts";
import { LIMITS } from "../../campaign/limits.ts";
import type { Shelf } from "../../campaign/shelf.ts";
import type { Connection, Table } from "../../client/host.ts";
import { GM } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";
import { difference, patched } from "../../rules/data.ts";
import { ok, type Result } from "../../rules/problem.ts";
import type { TabShelf } from "./tab-shelf.ts";

/** The game master's seat at a campaign that this tab decides for. */
export function connectInTab(tab: TabShelf, campaign: Id): Promise<Result<Connection>> {
  const listeners = new Set<(table: Table) => void>();
  let table: Table;
  let unfollow = (): void => undefined;

  function change(changes: Partial<Table>): void {
    table = { ...table, ...changes };
    for (const listener of listeners) listener(table);
  }

  function at<T>(work: (authority: Authority) => Promise<Result<T>>): Promise<Result<T>> {
    return tab.use(async (shelf) => {
      const opened = await shelf.open(campaign);
      return opened.ok ? work(opened.value) : opened;
    });
  }

  async function follow(authority: Authority): Promise<void> {
    unfollow();
    unfollow = authority.follow(GM, ({ patches, entries }) => {
      const fresh = entries.filter(({ quiet }) => !quiet);
      change({
        view: patched(table.view, patches),
        log: fresh.length > 0 ? [...table.log, ...fresh].slice(-LIMITS.log) : table.log,
        pending: table.pending.filter(({ id }) => !entries.some((entry) => entry.id === id)),
      });
    }).stop;
    const log = await authority.log(GM, { limit: LIMITS.log });
    // Whatever has not changed stays the same object, so screens keep what they have worked out.
    change({ log, view: patched(table.view, difference(table.view, authority.campaign)) });
  }

  async function followAfresh(shelf: Shelf): Promise<void> {
    const opened = await shelf.open(campaign);
    if (opened.ok) await follow(opened.value);
  }

  return at(async (first) => {
    table = { seat: GM, view: first.campaign, log: [], pending: [], present: [GM.id], status: "live" };
    await follow(first);
    const unwatch = tab.watch(followAfresh);
    return ok<Connection>({
      get table() {
        return table;
      },
      subscribe(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
      async send(command, { id = newId(Date.now()), ...dice } = {}) {
        const envelope = { id, command, ...dice };
        change({ pending: [...table.pending, envelope] });
        // As over a socket, a key whose value is undefined is no key at all.
        const reply = await at((authority) => authority.send(GM, JSON.parse(JSON.stringify(envelope))));
        if (table.pending.includes(envelope)) change({ pending: table.pending.filter((other) => other !== envelope) });
        return reply;
      },
      history: (query) => at(async (authority) => ok(await authority.log(GM, query))),
      dossier: (character) => at((authority) => authority.dossier(GM, character)),
      close() {
        unwatch();
        unfollow();
      },
    });
  });
}
