import { fieldNames, gearNames, skillNames } from "../../games/bond/catalogues.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "../../games/bond/terms.ts";
import {
  described,
  gearOf,
  type JsonSchema,
  keysOf,
  listOf,
  type Naming,
  oneOf,
  spelling,
  TEXT,
  whole,
} from "../schema-parts.ts";

export function ownKeys(pack: BondPack, naming: Naming): Record<string, JsonSchema> {
  const either = (patterns: readonly string[]): string | undefined => patterns.join("|") || undefined;
  const withSubject = either(
    Object.entries(pack.skills.list).flatMap(([name, { subjects }]) => (subjects ? `${spelling(name)} *[(:].+` : [])),
  );
  const ownWeakness = either(
    Object.values(pack.weaknesses.list).flatMap(({ begins }) => (begins ? `${spelling(begins)}[\\W_].+` : [])),
  );
  const { least, most } = pack.characteristics;
  const score = described(`From ${least} to ${most}.`, whole(0, 99));
  const profession = naming.one(pack.professions.list);
  const fields = listOf(naming.one(fieldNames(pack)));
  return {
    // YAML reads 00 as a number.
    rank: described("It sets the points to spend.", { anyOf: [naming.one(pack.ranks.list), { const: 0 }] }),
    sex: described(
      "The columns for height and weight.",
      oneOf({ female: { aliases: ["f", "woman"] }, male: { aliases: ["m", "man"] } }),
    ),
    characteristics: keysOf(Object.fromEntries(CHARACTERISTICS.map((name) => [name, score])), CHARACTERISTIC_NAMES),
    height: described(`With its unit: 5'9", 5 ft 9 in, 175 cm.`, { type: ["string", "null"] }),
    weight: described("With its unit: 165 lb, 75 kg, 11 st 11 lb.", { type: ["string", "null"] }),
    appearance: naming.one(pack.appearances.list),
    skills: described("Each skill and its level.", naming.levels(skillNames(pack), withSubject)),
    weaknesses: described("Each adds points to spend.", listOf(naming.one(pack.weaknesses.list, ownWeakness))),
    profession: {
      anyOf: [
        keysOf({ name: profession, years: whole(0, 99), fields }, { fields: { aliases: ["Fields of Experience"] } }),
        profession,
      ],
    },
    ability: described(
      "One skill at a fixed chance, where the rules offer it.",
      naming.one(skillNames(pack), withSubject),
    ),
    gear: gearOf(gearNames(pack), naming),
    role: described("What a non-player character is, such as henchman.", TEXT),
    survivalPoints: described("A non-player character's.", whole(0, 99)),
  };
}
