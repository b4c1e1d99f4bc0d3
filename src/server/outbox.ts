import type { WebSocket } from "ws";
import type { Entry } from "../campaign/entry.ts";
import type { Message } from "../client/protocol.ts";

/** How far a client may fall behind, beyond its first frame. Past it, it is cut off, and catches up when it returns. */
const BACKLOG_BYTES = 1_000_000;

/** A table's seats are told one after another, and most of them the same entry, which its sender's reply holds again. */
let texts = new Map<Entry, string>();

function entryText(entry: Entry): string {
  const known = texts.get(entry);
  if (known) return known;
  // V8 links a cleared map's old table to its new one, which keeps every text alive until a full collection.
  if (texts.size === 0) setImmediate(() => (texts = new Map()));
  const text = JSON.stringify(entry);
  texts.set(entry, text);
  return text;
}

function encoded(message: Message): string {
  if (message.type === "update") {
    const { patches, entries } = message;
    return `{"type":"update","patches":${JSON.stringify(patches)},"entries":[${entries.map(entryText).join(",")}]}`;
  }
  if (message.type !== "reply" || !message.result.ok || !message.result.value) return JSON.stringify(message);
  return `{"type":"reply","id":${JSON.stringify(message.id)},"result":{"ok":true,"value":${entryText(message.result.value)}}}`;
}

/** Gathers what one socket is told in one turn, and sends it as one frame. */
export class Outbox {
  #messages: Message[] = [];
  #allowance: number | undefined;

  constructor(private readonly socket: WebSocket) {}

  add(message: Message): void {
    // The next tick comes after every promise that is ready, so an update and its reply travel together.
    if (this.#messages.push(message) === 1) process.nextTick(() => this.#messages.length > 0 && this.flush());
  }

  flush(): void {
    const frame = `[${this.#messages.map(encoded).join(",")}]`;
    this.#messages = [];
    this.#allowance ??= BACKLOG_BYTES + Buffer.byteLength(frame);
    if (this.socket.bufferedAmount > this.#allowance) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) this.socket.send(frame);
  }
}
