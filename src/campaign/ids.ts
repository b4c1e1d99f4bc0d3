import type { Id } from "../rules/character.ts";

/** An id that nobody else will make. It starts with the time, so that a store's index of ids grows at its end. */
export function newId(now: number, source: Pick<Crypto, "getRandomValues"> = crypto): Id {
  // `randomUUID` is missing from a page on plain HTTP.
  const words = Array.from(source.getRandomValues(new Uint32Array(2)), (word) => word.toString(36).padStart(7, "0"));
  return now.toString(36) + words.join("");
}
