import fc from "fast-check";
import { expect, test } from "vitest";
import { begun, caughtUp, ended, heldBack, moved, placed, steppedBack, type Turn, upcoming } from "./turns.ts";

const everyone = () => true;
const order = (...fighters: string[]): Turn[] =>
  fighters.map((fighter) => ({ fighter, nth: 0, point: 0, round: 1, since: 1 }));
const acting = (turns, able = everyone) => upcoming(turns, able)[0];
const settled = (turns, able = everyone) => begun(turns, acting(turns, able));
const next = (turns, able = everyone) => settled(ended(turns, acting(turns, able)), able);

test("whatever is moved, held back or added, each fighter acts once in every round", () => {
  const step = fc.tuple(
    fc.constantFrom("next", "next", "wait", "move", "join"),
    fc.nat(9),
    fc.integer({ min: -4, max: 4 }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: "max" }), (steps) => {
      let turns = settled(order("A", "B", "C"));
      const taken: Turn[] = [];
      for (const [index, [kind, which, by]] of steps.entries()) {
        const now = acting(turns);
        if (kind === "next") {
          taken.push(now);
          turns = next(turns);
        } else if (kind === "wait") turns = settled(heldBack(turns, now));
        else {
          const joiner = { fighter: `J${index}`, nth: 0, point: by, round: now.round, since: now.round };
          turns = kind === "move" ? moved(turns, turns[which % turns.length], by) : placed(turns, joiner, () => 0);
          expect(acting(turns).fighter).toBe(now.fighter);
        }
      }
      const rounds = taken.map(({ round }) => round);
      expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
      for (let round = 1; round < acting(turns).round; round++) {
        const due = turns.filter(({ since }) => since <= round).map(({ fighter }) => fighter);
        const acted = taken.filter((turn) => turn.round === round).map(({ fighter }) => fighter);
        expect(acted.sort()).toEqual(due.sort());
      }
    }),
  );
});

test("stepping back retraces the turns, across rounds, as far as the first", () => {
  let turns = settled(order("A", "B", "C"));
  for (let step = 0; step < 7; step++) turns = next(turns);
  const seen = [];
  for (let back = steppedBack(turns, everyone); back; back = steppedBack(back, everyone)) {
    seen.push(`${acting(back).fighter}${acting(back).round}`);
  }
  expect(seen).toEqual(["A3", "C2", "B2", "A2", "C1", "B1", "A1"]);
});

test("one who gets up after three rounds is owed one turn, not four", () => {
  const notB = (fighter) => fighter !== "B";
  let turns = settled(order("A", "B"));
  for (let step = 0; step < 3; step++) turns = next(turns, notB);
  turns = next(caughtUp(turns, notB, 4));
  expect(acting(turns)).toMatchObject({ fighter: "B", round: 4 });
  expect(acting(next(turns))).toMatchObject({ fighter: "A", round: 5 });
});
