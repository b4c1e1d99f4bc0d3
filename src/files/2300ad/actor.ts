import { planTask } from "../../games/2300ad/attempt.ts";
import { CHARACTERISTICS } from "../../games/2300ad/characteristics.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import type { AdSheet, Hero } from "../../games/2300ad/sheet.ts";
import type { ActorParts } from "../actor-parts.ts";
import { detailsOf } from "./printed.ts";

export function actorParts(_hero: Hero, sheet: AdSheet, pack: AdPack): ActorParts {
  const { sides } = pack.task;
  const rolls = [...sheet.skills.map(({ name }) => name), ...CHARACTERISTICS].flatMap((skill) => {
    const task = planTask({ skill }, sheet, pack);
    return task.ok ? [{ label: task.value.label, formula: `1d${sides} + ${task.value.bonus.value}` }] : [];
  });
  const targets = Object.entries(pack.difficulties.list).map(([name, { target }]) => `${name} ${target}`);
  const [life, consciousness] = [sheet.lifeLevel.value, sheet.consciousnessLevel.value];
  return {
    health: { value: Math.max(0, life - sheet.shock), max: life },
    power: { value: Math.max(0, consciousness - sheet.shock - sheet.stun), max: consciousness },
    key:
      `A roll must reach its target: ${targets.join(", ")}. Read the die yourself: up to ${pack.fumble.upTo} always ` +
      `fails, and ${sides} counts as ${pack.topFace.countsAs}. Health is Life Level less Shock, and Power is ` +
      "Consciousness Level less Shock and Stun.",
    rolls,
    items: sheet.items.map((item) => ({
      name: item.name,
      text: detailsOf(item),
      count: item.count,
      kg: item.grams / item.count / 1000,
    })),
  };
}
