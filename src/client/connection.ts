import type { Envelope } from "../campaign/action.ts";
import type { Entry } from "../campaign/entry.ts";
import { newId } from "../campaign/ids.ts";
import { LIMITS, MESSAGE_TOO_BIG } from "../campaign/limits.ts";
import type { HistoryQuery } from "../campaign/store.ts";
import type { Id } from "../rules/character.ts";
import { difference, patched } from "../rules/data.ts";
import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";
import type { Connection, Table } from "./host.ts";
import { keepLine, type Socket } from "./line.ts";
import type { Access } from "./link.ts";
import type { Greeting, Message } from "./protocol.ts";
import { request, unreachable } from "./request.ts";

export interface LineOptions {
  /** Node 20 has no `WebSocket` of its own. */
  readonly WebSocket?: new (
    url: string,
  ) => Socket;
}

type Reply = Result<Entry | undefined>;

interface Sent {
  readonly envelope: Envelope;
  readonly text: string;
  readonly reply: Promise<Reply>;
  resolve(reply: Reply): void;
  tries: number;
}

/** A little under the rate that a server allows a seat. */
const BURST = LIMITS.commandsPerSecond * 0.4;
const BURST_MS = 500;

const CLOSED = unreadable("closed", "The connection was closed before the answer came.");

/** Takes a seat at a campaign. It fails if the first try does; after that it reconnects by itself. */
export function connect(access: Access, campaign: Id, options: LineOptions = {}): Promise<Result<Connection>> {
  const path = `tables/${campaign}`;
  const listeners = new Set<(table: Table) => void>();
  const unanswered = new Map<Id, Sent>();
  let table: Table | undefined;
  let ended: Failure | undefined;
  /** What gathered while the line was down, and whatever is sent before that has all gone. */
  let backlog: Sent[] = [];
  let pace: ReturnType<typeof setTimeout> | undefined;

  return new Promise((arrive) => {
    const line = keepLine({
      dial: () => new (options.WebSocket ?? WebSocket)(`${access.address.replace(/^http/, "ws")}api/${path}/socket`),
      greeting: JSON.stringify({ key: access.key } satisfies Greeting),
      hear(messages) {
        const before = table;
        for (const message of messages) heed(message);
        if (table && table !== before) change({});
        if (table && !before) arrive(ok(connectionTo(table)));
      },
      dropped() {
        if (!table) end(unreachable(access.address));
        else if (table.status === "live") change({ status: "offline", present: [] });
      },
    });

    function heed(message: Message): void {
      if (message.type === "refused") {
        end(message.failure);
        table &&= { ...table, status: "refused", present: [] };
      } else if (message.type === "welcome") {
        // Whatever has not changed stays the same object, so screens keep what they have worked out.
        const view = table ? patched(table.view, difference(table.view, message.view)) : message.view;
        table = { seat: message.seat, view, log: message.log, pending: [], present: [], status: "live" };
        backlog = [...unanswered.values()];
        catchUp();
      } else if (table) {
        table = applied(table, message);
        if (message.type === "reply") answer(message.id, message.result);
      }
    }

    function answer(id: Id, reply: Reply): void {
      const sent = unanswered.get(id);
      if (!sent) return;
      // An earlier try may have gone through, so only the authority's own answer can settle it.
      if (!reply.ok && reply.problems[0]?.code === "too-fast" && sent.tries > 1) {
        setTimeout(() => unanswered.has(id) && transmit(sent), 1000);
        return;
      }
      unanswered.delete(id);
      sent.resolve(reply);
    }

    /** All at once, a long backlog would be refused as a flood. */
    function catchUp(): void {
      clearTimeout(pace);
      for (const sent of backlog.splice(0, BURST)) transmit(sent);
      if (backlog.length > 0) pace = setTimeout(catchUp, BURST_MS);
    }

    function transmit(sent: Sent): void {
      if (table?.status !== "live") return;
      sent.tries++;
      line.say(sent.text);
    }

    function change(changes: Partial<Table>): void {
      if (!table) return;
      const pending = Array.from(unanswered.values(), ({ envelope }) => envelope);
      table = { ...table, pending, ...changes };
      for (const listener of listeners) listener(table);
    }

    function end(failure: Failure): void {
      ended ??= failure;
      line.close();
      clearTimeout(pace);
      for (const id of unanswered.keys()) answer(id, failure);
      arrive(failure);
    }

    function connectionTo(first: Table): Connection {
      return {
        get table() {
          return table ?? first;
        },
        subscribe(listener) {
          listeners.add(listener);
          return () => void listeners.delete(listener);
        },
        async send(command, { id = newId(Date.now()), ...dice } = {}) {
          const earlier = ended ?? unanswered.get(id)?.reply;
          if (earlier) return earlier;
          const envelope = { id, command, ...dice };
          const text = JSON.stringify(envelope);
          if (isTooBig(text)) return unreadable("too-big", MESSAGE_TOO_BIG);
          let resolve: Sent["resolve"] = () => undefined;
          const reply = new Promise<Reply>((settle) => {
            resolve = settle;
          });
          const sent = { envelope, text, reply, resolve, tries: 0 };
          unanswered.set(id, sent);
          if (backlog.length > 0) backlog.push(sent);
          else transmit(sent);
          change({});
          return reply;
        },
        history: (query) => history(access, path, query),
        dossier: (character) => request(access, `${path}/dossier`, { character }),
        close: () => end(CLOSED),
      };
    }
  });
}

/** Asks for as many pages as it takes. */
async function history(access: Access, path: string, query: HistoryQuery): Promise<Result<Entry[]>> {
  const limit = Math.min(query.limit, LIMITS.historyPage);
  const page = await request<Entry[]>(access, `${path}/history`, { ...query, limit });
  if (!page.ok || page.value.length < limit || limit === query.limit) return page;
  const earlier = await history(access, path, { ...query, before: page.value[0]?.id, limit: query.limit - limit });
  return earlier.ok ? ok(earlier.value.concat(page.value)) : earlier;
}

function applied(table: Table, message: Message): Table {
  if (message.type === "present") return { ...table, present: message.seats };
  if (message.type !== "update") return { ...table };
  const fresh = message.entries.filter(({ id }) => !table.log.some((entry) => entry.id === id));
  const log = fresh.length > 0 ? [...table.log, ...fresh].slice(-LIMITS.log) : table.log;
  return { ...table, view: patched(table.view, message.patches), log };
}

function isTooBig(text: string): boolean {
  return text.length * 3 > LIMITS.messageBytes && new Blob([text]).size > LIMITS.messageBytes;
}
