import type { BondPack } from "../../games/bond/pack.ts";
import type { Agent } from "../../games/bond/play.ts";
import type { BondSheet } from "../../games/bond/sheet.ts";
import { taskOf } from "../../games/bond/task.ts";
import { CHARACTERISTICS, WOUNDS } from "../../games/bond/terms.ts";
import type { ActorParts } from "../actor-parts.ts";
import { detailsOf } from "./printed.ts";

export function actorParts(agent: Agent, sheet: BondSheet, pack: BondPack): ActorParts {
  const { words } = pack;
  const rolls = [...sheet.skills.map(({ name }) => name), ...CHARACTERISTICS].map((name) => {
    const tops = taskOf(agent, name, { unhurt: true }, pack)
      .roll.bands.slice(0, 4)
      .map(({ upTo }) => upTo);
    return { label: `${name} (${tops.join("/")})`, formula: `1d100cs<=${tops.at(-1)}` };
  });
  const steps = WOUNDS.length - 1;
  return {
    health: { value: steps - WOUNDS.indexOf(sheet.wound), max: steps },
    power: { value: sheet.heroPoints.value, max: Math.max(10, sheet.heroPoints.value) },
    key:
      `Each roll is at ${words.easeFactor} ${pack.ease.start}, unwounded, and counts 1 for a success. Its label gives ` +
      `the last roll of Quality 1, 2, 3 and 4. Health falls by one for each level of wound, and Power holds ` +
      `${agent.choices.npc ? words.survivalPoint : words.heroPoint}s.`,
    rolls,
    items: sheet.gear.map((item) => ({
      name: item.name,
      text: detailsOf(item, pack),
      count: item.count,
      kg: item.kg ?? 0,
    })),
  };
}
