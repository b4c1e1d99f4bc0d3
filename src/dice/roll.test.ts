import { expect, test } from "vitest";
import { reading, roll, working } from "../index.ts";
import { secureRandom, seededRandom } from "./random.ts";

/** Rolls on these faces, all of which must be used. */
function on(notation: string, faces: number[]) {
  const left = [...faces];
  const rolled = roll(notation, { random: () => left.shift() ?? expect.unreachable("A die too many was thrown.") });
  expect(left).toEqual([]);
  return rolled;
}

test.each([
  ["3D6", [1, 2, 3], 6],
  ["3 d 6", [1, 2, 3], 6],
  ["3d6−2", [1, 2, 3], 4],
  ["3d6 – 2", [1, 2, 3], 4],
  ["2×d10", [7], 14],
  ["1D6x10", [4], 40],
  ["2 x d10", [7], 14],
  ["３ｄ６＋１", [1, 2, 3], 7],
  ["/r d20", [13], 13],
  ["/roll 1d20+5", [13], 18],
  ["!r d20", [13], 13],
  ["d%", [100], 100],
  ["4dF", [1, 2, 3, 3], 1],
  ["2+3*d4", [2], 8],
  ["(2+3)*d4", [2], 10],
  ["-d4+1", [3], -2],
  ["10-2-3", [], 5],
  ["d10/2", [7], 3],
  ["-7/2", [], -4],
  ["ceil(d10/2)", [7], 4],
  ["round(d10/4)", [6], 2],
  ["max(d6, d8, 3)", [2, 1], 3],
  ["min(d6, d8)", [5, 4], 4],
  ["4d6k3", [6, 1, 4, 3], 13],
  ["4d6d1", [6, 1, 4, 3], 13],
  ["4d6pl1", [6, 1, 4, 3], 13],
  ["2d20kl", [15, 4], 4],
  ["4d6dh1dl1", [6, 1, 4, 3], 7],
  ["2d6r<3", [2, 3, 5], 8],
  ["2d6r<=3", [2, 3, 5, 4], 9],
  ["d6rr1", [1, 1, 2], 2],
  ["d6x", [6, 2], 8],
  ["d6e5", [5, 6], 11],
  ["d6!o", [6, 6], 12],
  ["2d6mi3", [1, 4], 7],
  ["3d6>4", [4, 5, 6], 2],
  ["3d6cs>=4", [4, 5, 3], 2],
  ["2d6[fire]+d4[cold]", [1, 2, 3], 6],
])("%s on %j is %i", (notation, faces, total) => {
  expect(on(notation, faces).total).toBe(total);
});

test.each([
  ["4d6kh3+2", [6, 4, 1, 3], "[6, 4, (1), 3]+2", 15],
  ["2d6r1", [1, 4, 1, 5], "[1r, 4, 1r, 5]", 9],
  ["2d6ro1", [1, 4, 1], "[1r, 4, 1]", 5],
  ["2d6!", [6, 2, 6, 1], "[6!, 2, 6!, 1]", 15],
  ["2d6!!kh1", [6, 5, 2], "[6!, (5), 2]", 8],
  ["d6!p", [6, 6, 3], "[6!, 6!→5, 3→2]", 13],
  ["2d6max4", [6, 3], "[6→4, 3]", 7],
  ["4d10>=8f1", [8, 1, 10, 5], "[8*, 1f, 10*, 5]", 1],
])("%s on %j shows as %s", (notation, faces, shown, total) => {
  const rolled = on(notation, faces);
  expect([working(rolled), rolled.total]).toEqual([shown, total]);
});

test("a large pool keeps the right dice", () => {
  for (const notation of ["300d20kh40", "300dFkh40"]) {
    const { dice, total } = roll(notation, { seed: 1 });
    const best = dice.map(({ face }) => face).sort((a, b) => b - a);
    expect(total).toBe(best.slice(0, 40).reduce((sum, face) => sum + face));
    expect(dice.filter(({ kept }) => kept)).toHaveLength(40);
  }
});

test("dice explode before they are kept, in whichever order that is typed", () => {
  for (const notation of ["2d4kh1!", "2d4!kh1"]) {
    expect(on(notation, [4, 1, 3]).total).toBe(4);
    expect(reading(notation)).toBe("2d4: roll another die for each of the 4s, then keep the highest");
  }
});

test.each(["drive fast", "khaki", "recon", "dodge", "fire", "x-ray", "max effort", "Стрельба"])(
  "%s is a label",
  (label) => {
    expect(on(`2d6+1 ${label}`, [3, 4])).toMatchObject({ total: 8, label });
    expect(on(`2d6 ${label}`, [3, 4])).toMatchObject({ total: 7, label });
  },
);

test("all after # is a label", () => {
  expect(on("2d6 # kh1 +3", [3, 4])).toMatchObject({ total: 7, label: "kh1 +3" });
});

test("a seed repeats its dice, and another seed does not", () => {
  expect(roll("20d20", { seed: 7 })).toEqual(roll("20d20", { seed: 7 }));
  for (const seed of [8, -7, 7 + 2 ** 32]) expect(roll("20d20", { seed })).not.toEqual(roll("20d20", { seed: 7 }));
});

function chiSquare(sides: number, next: () => number): number {
  const seen = new Array(sides).fill(0);
  for (let thrown = 0; thrown < sides * 500; thrown++) seen[next() - 1]++;
  return seen.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
}

/** A stand-in for the platform's source, which repeats. */
function seededWords(seed: number) {
  const random = seededRandom(seed);
  return {
    getRandomValues(words) {
      for (let at = 0; at < words.length; at++) words[at] = random(2 ** 32) - 1;
      return words;
    },
  };
}

// The values that a fair die passes once in a thousand trials.
test.each([
  [6, 20.52],
  [10, 27.88],
  [20, 43.82],
  [100, 148.23],
])("a d%i passes a chi-square test", (sides, critical) => {
  const [seeded, secure] = [seededRandom(1), secureRandom(seededWords(2))];
  let seed = 0;
  expect(chiSquare(sides, () => roll(`d${sides}`, { random: seeded }).total)).toBeLessThan(critical);
  expect(chiSquare(sides, () => secure(sides))).toBeLessThan(critical);
  expect(chiSquare(sides, () => seededRandom(seed++)(sides))).toBeLessThan(critical);
});

test("words that would favour the low faces are passed over", () => {
  // 2³² leaves 4 over when divided by 6.
  const getRandomValues = (words) => Object.assign(words, [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]);
  expect(secureRandom({ getRandomValues })(6)).toBe(6);
});
