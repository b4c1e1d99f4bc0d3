import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { amount, damageClass, rows, steps } from "./figures.ts";

export function creationRules() {
  const score = whole(1, 99);
  const tops = z.array(amount());
  const columns = z.strictObject({ inches: tops, pounds: tops });
  return {
    ranks: rule({ list: catalogue({ title: line(), points: amount() }) }),
    characteristics: rule({ least: score, most: score, leastForNpc: score }),
    characteristicCosts: rule({ total: z.record(line(), amount()) }),
    build: rule({
      rows: z.array(z.strictObject({ cost: amount(), fame: amount() })).check(z.minLength(2)),
      male: columns,
      female: columns,
    }),
    proportion: rule({ rowsApart: amount() }),
    appearances: rule({ list: catalogue({ cost: amount(), fame: amount(), seduction: steps() }) }),
    limits: rule({ rows: rows({ carryLb: amount(), staminaHours: amount(), runMinutes: amount() }), ease: steps() }),
    speed: rule({ rows: rows({ speed: whole(0, 10) }) }),
    damageClass: rule({ rows: rows({ damageClass: damageClass() }) }),
  };
}
