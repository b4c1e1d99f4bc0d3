import type { Choices } from "../../rules/character.ts";
import { COMMON_KEYS, type GearEntry, readCommon, readGear } from "../../rules/common-keys.ts";
import type { Result } from "../../rules/problem.ts";
import {
  asList,
  defined,
  type Given,
  reading,
  readKeys,
  readLevels,
  readLine,
  readList,
  readName,
  readWhole,
} from "../../rules/reading.ts";
import { byCharacteristic, CHARACTERISTIC_NAMES, type Characteristic } from "./characteristics.ts";
import { goodsOf } from "./goods.ts";
import type { AdPack } from "./pack.ts";

export const METHODS = ["points", "rolled"] as const;

export type Method = (typeof METHODS)[number];

/** Levels by skill. */
export type Levels = Readonly<Record<string, number>>;

export interface Languages {
  readonly native?: string;
  /** The local language of rule. */
  readonly rule?: string;
  readonly extra?: readonly string[];
}

export interface AdChoices extends Choices {
  readonly game: "2300ad";
  /** Points, if left out. */
  readonly method?: Method;
  readonly species?: string;
  readonly characteristics: Readonly<Partial<Record<Characteristic, number>>>;
  readonly career?: string;
  readonly background: Levels;
  readonly training: Levels;
  readonly languages: Languages;
  readonly gear: readonly GearEntry[];
}

const KEYS = [
  ...COMMON_KEYS,
  "method",
  "species",
  "characteristics",
  "career",
  "background",
  "training",
  "languages",
  "gear",
] as const;
const LANGUAGE_KEYS = ["native", "rule", "extra"] as const;

export function readChoices(data: unknown, pack: AdPack): Result<AdChoices> {
  return reading(data, (root) => {
    const keys = readKeys(root, KEYS);
    const common = readCommon(keys, "2300ad");
    const scores = readKeys(keys.characteristics, CHARACTERISTIC_NAMES);
    // Adding no levels buys nothing. Only a non-player character is simply given a skill at level 0.
    const added = (field: Given): Levels =>
      Object.fromEntries(
        Object.entries(readLevels(field, pack.skills.list, "skill")).filter(([, levels]) => levels > 0 || common.npc),
      );
    const own = defined({
      method: readName(keys.method, METHODS, "method"),
      species: readName(keys.species, pack.species.list, "species"),
      characteristics: defined(byCharacteristic((name) => readWhole(scores[name], 0, 99))),
      career: readName(keys.career, pack.careers.list, "career"),
      background: added(keys.background),
      training: added(keys.training),
      languages: readLanguages(keys.languages),
      gear: readGear(keys.gear, goodsOf(pack)),
    });
    return Object.assign(common, own);
  });
}

function readLanguages(field: Given): Languages {
  const keys = readKeys(field, LANGUAGE_KEYS);
  const extra = readList(asList(keys.extra), readLine);
  return defined({
    native: readLine(keys.native),
    rule: readLine(keys.rule),
    extra: extra.length > 0 ? extra : undefined,
  });
}
