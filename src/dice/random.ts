import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { skipN } from "pure-rand/utils/skipN";

/** Throws one fair die, and gives a face from 1 to `sides`. */
export type Random = (sides: number) => number;

const WORD = 2 ** 32;

/** Dice from the platform's cryptographic source. */
export function secureRandom(source: Pick<Crypto, "getRandomValues"> = crypto): Random {
  const words = new Uint32Array(1024);
  let next = words.length;
  return (sides) => {
    for (;;) {
      if (next === words.length) {
        source.getRandomValues(words);
        next = 0;
      }
      const word = words[next++] ?? 0;
      // Dividing is several times faster than `%` on words this large.
      const multiple = Math.floor(word / sides) * sides;
      // Words past the last whole multiple of `sides` would favour the low faces.
      if (multiple <= WORD - sides) return ((word - multiple) >>> 0) + 1;
    }
  };
}

/** Dice that repeat for the same seed. */
export function seededRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  // The generator reads 32 bits, so any above them are folded in.
  const generator = xoroshiro128plus(seed ^ Math.imul(Math.round(seed / WORD), 0x9e3779b1));
  // Neighbouring seeds start with related outputs.
  skipN(generator, 32);
  return (sides) => uniformInt(generator, 1, sides);
}
