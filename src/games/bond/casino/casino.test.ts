import fc from "fast-check";
import { expect, test } from "vitest";
import { codeOf } from "../../../../test/results.ts";
import { stage } from "../../../../test/stage.ts";

/** Gambling is rolled against 75: up to 8, 16, 40 and 75 for Quality 1 to 4. */
async function seated({ cast = ["nadia", "vogel"], seed, ...keys } = {}) {
  const table = await stage({ seed });
  const gamblers = cast.map((character) => ({ character }));
  await table.send({ type: "casino-open", game: "Baccarat", ante: 100, gamblers, ...keys }, { id: "cards" });
  const act = (type, more, sending) => table.send({ type: `casino-${type}`, casino: "cards", ...more }, sending);
  return {
    ...table,
    act,
    cards: (seat) => table.view(seat).setpieces.cards,
    bet: (character, bet) => act("bet", { character, bet }),
  };
}

test.each([
  { game: "Baccarat", first: [8, 16], second: [], hands: ["natural", 2], won: 150 },
  { game: "Baccarat", first: [16, 76], second: [1], hands: [2, 1], won: -150 },
  { game: "Chemin de fer", first: [16, 75], second: [40, 16], hands: [3, 3], won: 0 },
  { game: "Blackjack", first: [40, 75], second: [75, 76], hands: [4, "failure"], won: 150 },
  { game: "Poker", first: [8, 8], second: [9, 8], hands: [1, "natural"], won: -150 },
])("$game: $first, then $second, gives $hands", async ({ game, first, second, hands, won }) => {
  const { act, bet, cards, play } = await seated({ game });
  await act("deal", {}, { dice: first });
  await bet("nadia", 50);
  await bet("vogel", "call");
  await act("reveal", {}, { dice: second });
  expect(cards().gamblers.map(({ hand }) => hand)).toEqual(hands);
  expect([play("nadia").money, play("vogel").money]).toEqual([won, 0 - won]);
});

test("a player sees no card but their own, and a folded hand is never shown", async () => {
  const seen = [];
  for (const theirs of [1, 100]) {
    const { act, bet, cards, view, log, ann, bob } = await seated({ peek: true });
    await act("deal", {}, { dice: [40, theirs] });
    expect([cards(ann).gamblers[0].first, cards(bob).gamblers[0].first]).toEqual([3, undefined]);
    await bet("nadia", "fold");
    const entries = (await log(ann)).map(({ text, report, thrown, played }) => ({ text, report, thrown, played }));
    seen.push([view(ann).setpieces, entries]);
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("a player bets in turn, for their own agent, and cannot choose the cards", async () => {
  const { act, attempt, ann, bob } = await seated({ cast: ["nadia", "omar"] });
  expect((await attempt({ type: "casino-deal", casino: "cards" }, { seat: ann, dice: [1, 100] })).ok).toBe(false);
  await act("deal", {}, { seat: ann });
  const bet = async (character, seat) =>
    codeOf(await attempt({ type: "casino-bet", casino: "cards", character, bet: 5 }, { seat }));
  expect([await bet("nadia", bob), await bet("omar", bob), await bet("nadia", ann)]).toEqual([
    "not-allowed",
    "not-their-turn",
    undefined,
  ]);
});

test("a pledged Hero Point betters the card, and is spent blind", async () => {
  const { act, cards, play, ann } = await seated();
  await act("pledge", { character: "nadia", points: 2 }, { seat: ann });
  await act("deal", {}, { dice: [16, 50] });
  expect([cards().gamblers[0].first, play("nadia").heroPoints]).toEqual([1, -2]);
});

test("the money at a table sums to zero, whoever bets what", async () => {
  const all = ["nadia", "omar", "vogel", "kranz"];
  const table = fc.record({
    game: fc.constantFrom("Baccarat", "Chemin de fer", "Blackjack", "Poker"),
    cast: fc.shuffledSubarray(all, { minLength: 2 }),
    ante: fc.integer({ min: 1, max: 999 }),
    auto: fc.boolean(),
    seed: fc.nat(),
  });
  const bets = fc.array(
    fc.oneof(fc.constantFrom("call", "call", "fold"), fc.constant("call"), fc.integer({ min: 1, max: 77 })),
    { minLength: 30, maxLength: 30 },
  );
  let moved = 0;
  const property = fc.asyncProperty(table, bets, async (keys, wishes) => {
    const { act, bet, cards, play } = await seated(keys);
    for (const wish of wishes) {
      const { phase, gamblers, turn } = cards();
      await (phase === "bet" ? bet(gamblers[turn].character, wish) : act(phase));
      expect(all.reduce((sum, name) => sum + play(name).money, 0)).toBe(0);
      for (const { character, winnings } of cards().gamblers) expect(winnings).toBe(play(character).money);
    }
    moved += Math.abs(play(keys.cast[0]).money);
  });
  await fc.assert(property, { numRuns: 40 });
  expect(moved).toBeGreaterThan(0);
});
