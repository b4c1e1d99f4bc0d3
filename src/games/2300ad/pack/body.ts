import { rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { inTenths } from "./figures.ts";

export function bodyRules() {
  return {
    mass: rule({ baseKg: whole(0, 1000), kgPerStrength: whole(0, 100) }),
    consciousness: rule({ kgPerLevel: whole(1, 1000) }),
    life: rule({ kgPerLevel: whole(1, 1000) }),
    cool: rule({ level: whole(1, 99) }),
    carrying: rule({ kgPerStrength: whole(0, 100) }),
    load: rule({}),
    initiative: rule({ encumberedPenalty: whole(0, 99) }),
    slowest: rule({ initiative: whole(1, 99) }),
    unarmed: rule({ skill: line(), divisor: whole(1, 1000), leastDpv: inTenths() }),
  };
}
