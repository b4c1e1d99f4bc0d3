import type { Dossier } from "../rules/character.ts";
import { type Result, unreadable } from "../rules/problem.ts";
import { characterData } from "./character-text.ts";
import { MOST_BYTES, textOf, tooLarge } from "./limits.ts";

/** A whole character file as one word that is safe in an address, a comment or a chat: zlib, then base64url. */
export async function shareCode(dossier: Dossier): Promise<string> {
  const packed = new Blob([JSON.stringify(characterData(dossier))])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text of the character file in a code. */
export async function textInCode(code: string): Promise<Result<string>> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (mark) => mark.charCodeAt(0));
    const reader = inSips(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > MOST_BYTES) return reader.cancel().then(() => tooLarge(MOST_BYTES));
      parts.push(part.value);
    }
  } catch {
    return unreadable("damaged", "The character in it is cut short or garbled. Ask for the whole of it again.");
  }
  return textOf(await new Blob(parts).arrayBuffer());
}

/** A little at a time, so that a code which unpacks without end is stopped early. */
function inSips(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(at, at + 4096));
      at += 4096;
    },
  });
}
