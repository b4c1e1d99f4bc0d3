import { CHARACTERISTIC_NAMES, CHARACTERISTICS, titleOf } from "../../games/2300ad/characteristics.ts";
import { METHODS } from "../../games/2300ad/choices.ts";
import { goodsOf } from "../../games/2300ad/goods.ts";
import type { AdPack } from "../../games/2300ad/pack.ts";
import {
  described,
  gearOf,
  type JsonSchema,
  keysOf,
  listOf,
  type Naming,
  oneOf,
  TEXT,
  whole,
} from "../schema-parts.ts";

export function ownKeys(pack: AdPack, naming: Naming): Record<string, JsonSchema> {
  const { least, most } = pack.characteristics;
  const score = described(`From ${least} to ${most}.`, whole(0, 99));
  return {
    method: described("How the characteristics were found.", oneOf(METHODS)),
    species: naming.one(pack.species.list),
    characteristics: keysOf(
      Object.fromEntries(CHARACTERISTICS.map((name) => [titleOf(name), score])),
      Object.fromEntries(CHARACTERISTICS.map((name) => [titleOf(name), CHARACTERISTIC_NAMES[name]])),
    ),
    career: naming.one(pack.careers.list),
    background: described("Each skill, and the levels that Education adds to it.", naming.levels(pack.skills.list)),
    training: described("Each skill, and the levels that career points add to it.", naming.levels(pack.skills.list)),
    languages: keysOf({
      native: TEXT,
      rule: described("The local language of rule.", TEXT),
      extra: described(`Those that ${pack.languages.skill} brings.`, listOf(TEXT)),
    }),
    gear: gearOf(goodsOf(pack), naming),
  };
}
