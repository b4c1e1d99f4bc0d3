import type { Calling } from "../../rules/calling.ts";
import { chanceOf, oddsOf } from "../../rules/odds.ts";
import { rollNames } from "./catalogues.ts";
import { easeText } from "./ease.ts";
import { heroPoints } from "./hero-points.ts";
import type { BondKit } from "./kit.ts";
import { stepsToBest } from "./quality.ts";
import { aidsFor, planTask } from "./task.ts";
import { isCharacteristic } from "./terms.ts";

export const calling: Calling<BondKit> = {
  rolls: (pack) => Object.keys(rollNames(pack)).sort((a, b) => +isCharacteristic(b) - +isCharacteristic(a)),
  measure: (pack) => pack.words.easeFactor,
  difficulties: ({ ease: { ladder, start } }) =>
    ladder.map((ease) => ({ label: easeText(ease), usual: ease === start, task: { ease } })),
  chance(agent, pack, request) {
    const task = planTask(agent, request, pack);
    if (!task.ok) return undefined;
    return chanceOf(
      oddsOf((ask) => ask(task.value.roll)),
      (quality) => quality !== "failure",
    );
  },
  aids: (agent, pack, skill) =>
    aidsFor(agent, skill, pack).filter(({ steps, usesLeft }) => steps > 0 && usesLeft !== 0),
  pledge: (agent, pack) => ({
    key: "heroPoints",
    label: `${pack.words.heroPoint}s`,
    most: Math.min(heroPoints(agent, pack).value, stepsToBest("failure")),
  }),
};
