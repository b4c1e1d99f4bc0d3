import { describe, expect, test } from "vitest";
import { codeOf } from "../../../../test/results.ts";
import { stage } from "../../../../test/stage.ts";
import { seededRandom } from "../../../dice/random.ts";
import { chanceOf } from "../../../rules/odds.ts";
import { askAtRandom } from "../../../rules/roll.ts";
import { judgeBy } from "../scenes/judge.ts";
import { stageOdds, stageTask, suitAfter, tryStage, wholeAttempt } from "./seduction.ts";

const PAIR = { type: "meet", actor: { character: "nadia" }, subject: { character: "vogel" } };

async function met() {
  const table = await stage();
  await table.send(PAIR, { id: "talk" });
  const { characters, setpieces, pack } = table.view();
  return {
    ...table,
    meeting: { encounter: setpieces.talk, actor: characters.nadia, subject: characters.vogel, modifiers: [], pack },
    talk: (approach, dice, keys) => table.send({ type: "approach", encounter: "talk", approach, ...keys }, { dice }),
    refusal: async (approach, seat) =>
      codeOf(await table.attempt({ type: "approach", encounter: "talk", approach }, { seat })),
  };
}

const chanceIn = ({ report }) => report.rolls[0].successChance;

describe("Reaction and persuasion", () => {
  test("Local Customs and the moment count toward a Reaction", async () => {
    const { talk } = await met();
    await talk("customs", [16]);
    expect(chanceIn(await talk("reaction", [50], { circumstances: ["bad manners"] }))).toBe(15 * (5 + 2 - 1));
  });

  test("a Reaction is kept for that pair alone, and carried into a later persuasion", async () => {
    const { talk, send, refusal, ann } = await met();
    expect((await talk("reaction", [75])).text).toBe("Vogel is Unfriendly to Nadia.");
    await send({ type: "part", encounter: "talk" });
    await send(PAIR);
    expect(await refusal("reaction", ann)).toBe("not-allowed");
    expect(chanceIn(await talk("persuade", [1]))).toBe(30);
    await send({ ...PAIR, actor: { character: "omar" } }, { id: "other" });
    expect(chanceIn(await talk("persuade", [1], { encounter: "other" }))).toBe(75);
  });

  test.each([
    [8, "agrees"],
    [9, "perhaps"],
    [40, "perhaps"],
    [41, "refuses"],
    [76, "refuses"],
  ])("against Willpower 10, a roll of %i at 75: %s", async (face, answer) => {
    expect((await (await met()).talk("persuade", [face])).text).toContain(answer);
  });
});

describe("seduction", () => {
  test("the odds of one stage equal a count over all faces", async () => {
    const { meeting } = await met();
    // The fourth stage after a setback is 12 × (6 − 2), and Willpower 10 resists at the Quality.
    const quality = (face) => (face > 48 ? 0 : face <= 5 ? 1 : face <= 10 ? 2 : face <= 25 ? 3 : 4);
    const counts = { passed: 0, resisted: 0, failed: 0 };
    for (let own = 1; own <= 100; own++) {
      for (let theirs = 1; theirs <= 100; theirs++) {
        counts[quality(own) === 0 ? "failed" : theirs <= 10 * quality(own) ? "resisted" : "passed"]++;
      }
    }
    const odds = stageOdds({ passed: 3, setbacks: 1 }, meeting);
    for (const [result, count] of Object.entries(counts)) {
      const { ways, outOf } = chanceOf(odds, (value) => value === result);
      expect(ways * 10_000n).toBe(BigInt(count) * outOf);
    }
  });

  test("the chance of the whole attempt agrees with seeded play", async () => {
    const { meeting } = await met();
    const judge = judgeBy(askAtRandom(seededRandom(7)));
    const plays = 10_000;
    let won = 0;
    for (let play = 0; play < plays; play++) {
      let suit = { passed: 0, setbacks: 0 };
      while (suit.passed < 5 && suit.setbacks < 2)
        suit = suitAfter(suit, tryStage(stageTask(suit, meeting), meeting, judge, judge));
      if (suit.passed === 5) won++;
    }
    const exact = Number(wholeAttempt({ passed: 0, setbacks: 0 }, meeting));
    expect(exact).toBeGreaterThan(0.02);
    expect(Math.abs(won / plays - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / plays));
  });

  test("five stages, harder after a setback, earn a new Reaction at +5", async () => {
    const { talk, refusal } = await met();
    const chances = [];
    for (const resistance of [99, 99, 1, 99, 99, 99]) chances.push(chanceIn(await talk("seduce", [20, resistance])));
    expect(chances).toEqual([10, 9, 8, 6, 4, 2].map((ease) => ease * 12));
    expect(await refusal("seduce")).toBe("won-over");
    expect(chanceIn(await talk("reaction", [50]))).toBe(150);
  });

  test("a second setback ends the attempt", async () => {
    const { talk } = await met();
    await talk("seduce", [100]);
    expect((await talk("seduce", [100])).text).toContain("The attempt is over");
  });
});

describe("interrogation", () => {
  test("players cannot tell a lie from the truth", async () => {
    const heard = [];
    for (const [face, truth] of [
      [1, "learns 90%"],
      [75, "learns 50%"],
      [76, "something false"],
    ]) {
      const { talk, log, view, ann } = await met();
      expect((await talk("interrogate", [face])).text).toContain(truth);
      const { text, report, thrown, played } = (await log(ann)).at(-1);
      heard.push([text, report, thrown, played, view(ann).characters, view(ann).setpieces]);
    }
    expect(heard[1]).toEqual(heard[0]);
    expect(heard[2]).toEqual(heard[0]);
  });

  test("each session without sleep is easier, and so is an exhausted subject", async () => {
    const { talk, send } = await met();
    await talk("interrogate", [50]);
    expect(chanceIn(await talk("interrogate", [50], { circumstances: ["Exhausted subject"] }))).toBe(15 * 8);
    await send({ type: "let-sleep", encounter: "talk" });
    expect(chanceIn(await talk("interrogate", [50]))).toBe(75);
  });

  test("a subject stays short of sleep when the questioners take turns", async () => {
    const { talk, send } = await met();
    await talk("interrogate", [50]);
    await send({ ...PAIR, actor: { character: "omar" } }, { id: "relief" });
    expect(chanceIn(await talk("interrogate", [50], { encounter: "relief" }))).toBe(15 * 6);
    expect(chanceIn(await talk("interrogate", [50]))).toBe(15 * 7);
    await send({ type: "let-sleep", encounter: "talk" });
    expect(chanceIn(await talk("interrogate", [50], { encounter: "relief" }))).toBe(15 * 5);
  });

  test.each([
    [40, "none"],
    [41, "medium"],
  ])("torture on a roll of %i leaves a wound: %s", async (face, wound) => {
    const { talk, play } = await met();
    await talk("torture", [face]);
    expect(play("vogel").wound).toBe(wound);
  });
});

test("switched off, seduction and torture are refused", async () => {
  const { send, attempt, refusal } = await met();
  for (const key of ["seduction", "torture"]) await send({ type: "set-option", key, value: false });
  for (const approach of ["seduce", "connoisseur", "torture"]) expect(await refusal(approach)).toBe("switched-off");
  expect((await attempt({ type: "task", character: "nadia", skill: "Seduction" })).ok).toBe(false);
  expect(await refusal("interrogate")).toBeUndefined();
  expect(codeOf(await attempt({ type: "spend", character: "nadia", what: "seduction" }))).toBe("switched-off");
});

test("switched off, they take none of a generated agent's points", async () => {
  const { send, view } = await met();
  const choices = { rank: "00", concept: "A confidence trickster who once sold the same yacht to two admirals" };
  await send({ type: "create", choices, finish: true }, { id: "before" });
  await send({ type: "set-option", key: "seduction", value: false });
  await send({ type: "create", choices, finish: true }, { id: "after" });
  expect(view().characters.before.choices.skills).toHaveProperty("Seduction");
  expect(view().characters.after.choices.skills).not.toHaveProperty("Seduction");
});

test("a stranger's name does not tell the players who the mastermind is", async () => {
  const { send, view, log, ann } = await met();
  await send({ ...PAIR, subject: { kind: "Mastermind", strength: "Elite" } });
  expect(JSON.stringify([view(ann).setpieces, await log(ann)])).not.toMatch(/mastermind/i);
});
