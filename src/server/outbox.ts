import type { WebSocket } from "ws";
import type { Message } from "../client/protocol.ts";
import { Frames } from "./frames.ts";

/** How far a client may fall behind, beyond its first frame. Past it, it is cut off, and catches up when it returns. */
const BACKLOG_BYTES = 1_000_000;

const AS_TEXT = { binary: false };

/** Gathers what one socket is told in one turn, and sends it as one frame. */
export class Outbox {
  static readonly #due: Outbox[] = [];
  #messages: Message[] = [];
  #allowance: number | undefined;

  constructor(private readonly socket: WebSocket) {}

  static #flushDue(): void {
    const frames = new Frames();
    for (const outbox of Outbox.#due.splice(0)) if (outbox.#messages.length > 0) outbox.flush(frames);
  }

  add(message: Message): void {
    // The next tick comes after every promise that is ready, so an update and its reply travel together.
    if (this.#messages.push(message) === 1 && Outbox.#due.push(this) === 1) process.nextTick(Outbox.#flushDue);
  }

  flush(frames = new Frames()): void {
    const frame = frames.of(this.#messages);
    this.#messages = [];
    this.#allowance ??= BACKLOG_BYTES + frame.length;
    if (this.socket.bufferedAmount > this.#allowance) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) this.socket.send(frame, AS_TEXT);
  }
}
