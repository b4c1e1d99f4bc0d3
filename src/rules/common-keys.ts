import type { Choices } from "./character.ts";
import { isRecord } from "./data.ts";
import { matchName, type Names, nearestName } from "./names.ts";
import {
  asList,
  defined,
  type Field,
  type Given,
  readKeys,
  readKg,
  readLine,
  readList,
  readProse,
  readSwitch,
  readWhole,
  report,
} from "./reading.ts";
import { shown } from "./schema.ts";

/** The keys of a character file that mean the same in every game. */
export const COMMON_KEYS = ["game", "rules", "name", "concept", "motive", "ties", "notes", "npc"] as const;

/** The file's `game` has chosen the reader already, so `game` is the proper id to put in its place. */
export function readCommon<Id extends string>(
  keys: Partial<Record<(typeof COMMON_KEYS)[number], Field>>,
  game: Id,
): Choices & { readonly game: Id } {
  const ties = readList(keys.ties, (tie) => readLine(tie, 500));
  return defined({
    game,
    rules: readProse(keys.rules, 1000)?.trim(),
    name: readLine(keys.name) ?? "",
    concept: readLine(keys.concept, 500),
    motive: readLine(keys.motive, 500),
    ties: ties.length > 0 ? ties : undefined,
    notes: readProse(asLines(keys.notes)),
    npc: readSwitch(keys.npc) || undefined,
  });
}

/** Notes are often typed as a list. */
function asLines(field: Given): Given {
  const items = field?.value;
  return field && Array.isArray(items) && items.every((item) => typeof item !== "object")
    ? { ...field, value: items.join("\n") }
    : field;
}

export interface GearItem {
  readonly name: string;
  /** Of one. An item that is in no catalogue has it. */
  readonly kg?: number;
  readonly count?: number;
  readonly worn?: boolean;
}

/** A catalogue name alone, or an item with more said of it. */
export type GearEntry = string | GearItem;

export function gearItem(entry: GearEntry): GearItem {
  return typeof entry === "string" ? { name: entry } : entry;
}

const GEAR_KEYS = ["name", "kg", "count", "worn"] as const;

/** Gear, each entry in its shortest form. `catalogue` holds all that can be named; keep one for each pack. */
export function readGear(field: Given, catalogue: Names): GearEntry[] {
  return readList(asList(field, catalogue), (entry) => {
    const keys = isRecord(entry.value) ? readKeys(entry, GEAR_KEYS) : { name: entry };
    const typed = readLine(keys.name);
    const [kg, count, worn] = [readKg(keys.kg), readWhole(keys.count, 1, 100_000), readSwitch(keys.worn)];
    if (!keys.name || typed === undefined) return report(entry, "bad-value", "This item needs a name.");
    const name = matchName(typed, catalogue);
    if (name === undefined && kg === undefined) {
      const nearest = nearestName(typed, catalogue);
      const offer = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
      const own = `For an item of your own, give its weight: { name: ${typed}, kg: 1 }.`;
      return report(keys.name, "unknown-name", `There is no item ${shown(typed)}.${offer} ${own}`);
    }
    const item = defined({ name: name ?? typed, kg, count: count === 1 ? undefined : count, worn });
    return Object.keys(item).length === 1 ? item.name : item;
  });
}
