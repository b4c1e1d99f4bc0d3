import type { Choices } from "../../rules/character.ts";
import { COMMON_KEYS, type GearEntry, readCommon, readGear } from "../../rules/common-keys.ts";
import { isRecord } from "../../rules/data.ts";
import { type Catalogue, nameKey } from "../../rules/names.ts";
import type { Sex } from "../../rules/people-names.ts";
import type { Result } from "../../rules/problem.ts";
import {
  defined,
  type Given,
  mustBe,
  reading,
  readKeys,
  readLevels,
  readLine,
  readName,
  readNames,
  readWhole,
} from "../../rules/reading.ts";
import { fieldNames, gearNames, ownWeakness, skillNames, skillWithSubject } from "./catalogues.ts";
import { inchesIn, poundsIn } from "./measure.ts";
import type { BondPack } from "./pack.ts";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Characteristic } from "./terms.ts";

export type Scores = Readonly<Partial<Record<Characteristic, number>>>;

export interface Profession {
  readonly name?: string;
  readonly years?: number;
  readonly fields?: readonly string[];
}

export interface BondChoices extends Choices {
  readonly game: "bond";
  /** The pack's first rank if left out. */
  readonly rank?: string;
  readonly sex?: Sex;
  readonly characteristics?: Scores;
  /** These two stay as they were typed. */
  readonly height?: string;
  readonly weight?: string;
  readonly appearance?: string;
  readonly skills?: Readonly<Record<string, number>>;
  readonly weaknesses?: readonly string[];
  readonly profession?: Profession;
  /** The fixed skill that some packs let a player pick. */
  readonly ability?: string;
  readonly gear?: readonly GearEntry[];
  /** What a non-player character is, such as "henchman". It sets the Fame for a kill. */
  readonly role?: string;
  /** A non-player character's. */
  readonly survivalPoints?: number;
}

const KEYS = [
  ...COMMON_KEYS,
  "rank",
  "sex",
  "characteristics",
  "height",
  "weight",
  "appearance",
  "skills",
  "weaknesses",
  "profession",
  "ability",
  "gear",
  "role",
  "survivalPoints",
] as const;

const PROFESSION_KEYS = { name: {}, years: {}, fields: { aliases: ["Fields of Experience"] } };
const SEX_NAMES = { female: { aliases: ["f", "woman"] }, male: { aliases: ["m", "man"] } };

export function read(data: unknown, pack: BondPack): Result<BondChoices> {
  return reading(data, (root) => {
    const keys = readKeys(root, KEYS);
    const skills = (field: Given): Catalogue =>
      withOwn(field, skillNames(pack), (typed) => skillWithSubject(typed, pack));
    const weaknesses = withOwn(keys.weaknesses, pack.weaknesses.list, (typed) => ownWeakness(typed, pack));
    const sex = readName(keys.sex, SEX_NAMES, "sex");
    const common = readCommon(keys, "bond");
    const own = defined<Omit<BondChoices, keyof Choices>>({
      rank: readName(keys.rank, pack.ranks.list, "rank"),
      sex: sex === "female" || sex === "male" ? sex : undefined,
      characteristics: unlessEmpty(readScores(keys.characteristics)),
      height: readMeasure(keys.height, inchesIn, `a person's height with its unit, such as 5'9" or 175 cm`),
      weight: readMeasure(
        keys.weight,
        poundsIn,
        "a person's weight with its unit, such as 165 lb, 75 kg or 11 st 11 lb",
      ),
      appearance: readName(keys.appearance, pack.appearances.list, "appearance"),
      skills: unlessEmpty(readLevels(keys.skills, skills(keys.skills), "skill")),
      // An empty list is a choice too: to have none.
      weaknesses: keys.weaknesses?.value ? readNames(keys.weaknesses, weaknesses, "Weakness") : undefined,
      profession: unlessEmpty(readProfession(keys.profession, pack)),
      ability: readName(keys.ability, skills(keys.ability), "skill"),
      gear: unlessEmpty(readGear(keys.gear, gearNames(pack))),
      role: readLine(keys.role),
      survivalPoints: readWhole(keys.survivalPoints, 0, 99),
    });
    return Object.assign(common, own);
  });
}

function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** A catalogue, with the names in a field that its player was free to make up. */
function withOwn(field: Given, known: Catalogue, proper: (typed: string) => string | undefined): Catalogue {
  if (!field) return known;
  const typed = Array.isArray(field.value) ? field.value.flatMap(namesIn) : namesIn(field.value);
  const own = typed
    .slice(0, 500)
    .map((name) => (typeof name === "string" && !Object.hasOwn(known, name) ? proper(name) : undefined))
    .filter((name) => name !== undefined);
  if (own.length === 0) return known;
  const firstOfEach = new Map(own.toReversed().map((name) => [nameKey(name), name]));
  return { ...known, ...Object.fromEntries([...firstOfEach.values()].map((name) => [name, true])) };
}

function namesIn(item: unknown): unknown[] {
  return isRecord(item) ? Object.keys(item) : [item];
}

function readScores(field: Given): Scores {
  const keys = readKeys(field, CHARACTERISTIC_NAMES);
  return defined(Object.fromEntries(CHARACTERISTICS.map((name) => [name, readWhole(keys[name], 0, 99)])));
}

function readMeasure(field: Given, amountIn: (text: string) => number | undefined, wanted: string): string | undefined {
  const text = readLine(field);
  return !field || text === undefined || amountIn(text) !== undefined ? text : mustBe(field, wanted);
}

function readProfession(field: Given, pack: BondPack): Profession {
  const keys = typeof field?.value === "string" ? { name: field } : readKeys(field, PROFESSION_KEYS);
  return defined({
    name: readName(keys.name, pack.professions.list, "profession"),
    years: readWhole(keys.years, 0, 99),
    fields: unlessEmpty(readNames(keys.fields, fieldNames(pack), "Field of Experience")),
  });
}
