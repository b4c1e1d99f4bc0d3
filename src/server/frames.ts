import type { Entry } from "../campaign/entry.ts";
import type { Message } from "../client/protocol.ts";

/** Encodes one turn's frames. Most of a table's seats are told the same entry, which its sender's reply holds again. */
export class Frames {
  readonly #texts = new Map<Entry, string>();
  readonly #alone = new Map<Entry, Buffer>();

  of(messages: readonly Message[]): Buffer {
    const entry = loneEntry(messages);
    const known = entry && this.#alone.get(entry);
    if (known) return known;
    const frame = Buffer.from(`[${messages.map((message) => this.#encoded(message)).join(",")}]`);
    if (entry) this.#alone.set(entry, frame);
    return frame;
  }

  #encoded(message: Message): string {
    if (message.type === "update") {
      const patches = JSON.stringify(message.patches);
      const entries = message.entries.map((entry) => this.#text(entry));
      return `{"type":"update","patches":${patches},"entries":[${entries.join(",")}]}`;
    }
    if (message.type !== "reply" || !message.result.ok || !message.result.value) return JSON.stringify(message);
    const value = this.#text(message.result.value);
    return `{"type":"reply","id":${JSON.stringify(message.id)},"result":{"ok":true,"value":${value}}}`;
  }

  #text(entry: Entry): string {
    const text = this.#texts.get(entry) ?? JSON.stringify(entry);
    this.#texts.set(entry, text);
    return text;
  }
}

/** The entry of a frame that says nothing else, as a roll's does. */
function loneEntry(messages: readonly Message[]): Entry | undefined {
  const [message] = messages;
  const isLone = messages.length === 1 && message?.type === "update" && message.patches.length === 0;
  return isLone && message.entries.length === 1 ? message.entries[0] : undefined;
}
