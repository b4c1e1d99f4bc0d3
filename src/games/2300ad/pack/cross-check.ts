import * as z from "zod/mini";
import { matchName, type Names, nameKey, nearestName } from "../../../rules/names.ts";
import type { Path } from "../../../rules/problem.ts";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "../characteristics.ts";
import type { combatRules } from "../combat/rules.ts";
import type { bodyRules } from "./body.ts";
import type { campaignRules } from "./campaign.ts";
import type { creationRules } from "./creation.ts";
import type { equipmentRules } from "./equipment.ts";
import type { taskRules } from "./tasks.ts";

type Shape = ReturnType<typeof bodyRules> &
  ReturnType<typeof campaignRules> &
  ReturnType<typeof combatRules> &
  ReturnType<typeof creationRules> &
  ReturnType<typeof equipmentRules> &
  ReturnType<typeof taskRules>;
type Sections = z.infer<z.ZodMiniObject<Shape>>;
type Fault = readonly [path: Path, message: string];

/** Finds the rules that a house overlay has put at odds with one another. */
export function crossCheck() {
  return z.superRefine<Sections>((pack, context) => {
    for (const [path, message] of [
      ...skillFaults(pack),
      ...nameFaults(pack),
      ...clashes(pack),
      ...skillClashes(pack),
      ...tableFaults(pack),
      ...combatFaults(pack),
    ]) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  });
}

/** One rule must spell a name as its own list does, since the engine looks it up as it stands. */
function* misnamed(path: Path, name: string, names: Names, what: string): Generator<Fault> {
  const known = matchName(name, names);
  if (known === name) return;
  if (known !== undefined) return yield [path, `names "${name}", which must be written "${known}"`];
  const nearest = nearestName(name, names);
  yield [path, `names "${name}", which is no ${what}${nearest === undefined ? "" : `. The nearest is "${nearest}"`}`];
}

function* skillFaults(pack: Sections): Generator<Fault> {
  const { background, careers, languages, unarmed, weapons } = pack;
  const skill = (path: Path, name: string) => misnamed(path, name, pack.skills.list, "skill");
  function* each(path: Path, skills: readonly string[] | Readonly<Record<string, number>>): Generator<Fault> {
    if (Array.isArray(skills)) for (const [index, name] of skills.entries()) yield* skill([...path, index], name);
    else for (const name of Object.keys(skills)) yield* skill([...path, name], name);
  }
  yield* each(["background", "skills"], background.skills);
  yield* each(["background", "caps"], background.caps);
  yield* skill(["languages", "skill"], languages.skill);
  yield* skill(["unarmed", "skill"], unarmed.skill);
  for (const [name, weapon] of Object.entries(weapons.list)) {
    yield* skill(["weapons", "list", name, "skill"], weapon.skill);
  }
  for (const [name, career] of Object.entries(careers.list)) {
    for (const key of ["initial", "primary", "related"] as const) {
      yield* each(["careers", "list", name, key], career[key] ?? []);
    }
  }
}

function* nameFaults({ difficulties, afterFailure, filmKit, gear, armour, weapons }: Sections): Generator<Fault> {
  yield* misnamed(["difficulties", "usual"], difficulties.usual, difficulties.list, "difficulty");
  yield* misnamed(["afterFailure", "difficulty"], afterFailure.difficulty, difficulties.list, "difficulty");
  const goods = { ...weapons.list, ...armour.list, ...gear.list };
  for (const [index, name] of filmKit.gear.entries()) yield* misnamed(["filmKit", "gear", index], name, goods, "item");
}

/** A character file names its gear with no word of which list it is in. */
function* clashes(pack: Sections): Generator<Fault> {
  const taken = new Map<string, string>();
  for (const key of ["weapons", "armour", "gear"] as const) {
    for (const name of Object.keys(pack[key].list)) {
      const first = taken.get(nameKey(name));
      if (first) yield [[key, "list", name], `is listed under ${first} too. Give one of them another name`];
      taken.set(nameKey(name), key);
    }
  }
}

/** A task names a skill or a characteristic alike, by any of its spellings. */
function* skillClashes({ skills }: Sections): Generator<Fault> {
  const taken = new Map<string, string>();
  for (const [name, { title, aliases }] of Object.entries(CHARACTERISTIC_NAMES)) {
    for (const spelling of [name, ...aliases]) taken.set(nameKey(spelling), `the characteristic ${title}`);
  }
  for (const [name, { aliases = [] }] of Object.entries(skills.list)) {
    const spellings = [name, ...aliases];
    const clash = spellings.find((spelling) => taken.has(nameKey(spelling)));
    if (clash !== undefined) {
      const other = taken.get(nameKey(clash));
      yield [["skills", "list", name], `cannot be told from ${other}, since "${clash}" would name both`];
    }
    for (const spelling of spellings) taken.set(nameKey(spelling), name);
  }
}

function* tableFaults(pack: Sections): Generator<Fault> {
  for (const key of ["careers", "species", "skills", "difficulties"] as const) {
    if (Object.keys(pack[key].list).length === 0) yield [[key, "list"], "needs at least one entry"];
  }
  const { least, most } = pack.characteristics;
  const [fewest, greatest] = [least * CHARACTERISTICS.length, most * CHARACTERISTICS.length];
  if (least > most) yield [["characteristics", "least"], "must not be above most"];
  else if (pack.pointBuy.points < fewest || pack.pointBuy.points > greatest) {
    yield [["pointBuy", "points"], `must be from ${fewest} to ${greatest}, or no hero could spend them all`];
  }
  const { dice, sides } = pack.rolling;
  if (dice < least || dice * sides > most) {
    yield [["rolling", "dice"], `give ${dice} to ${dice * sides}, but a characteristic is from ${least} to ${most}`];
  }
  const { retry, determination, mishap } = pack.afterFailure.upTo;
  if (retry > determination || determination > mishap) yield [["afterFailure", "upTo"], "must be in rising order"];
}

function* combatFaults(pack: Sections): Generator<Fault> {
  const { aimedFire, melee, recovery, extras, difficulties } = pack;
  const difficulty = (path: Path, name: string) => misnamed(path, name, difficulties.list, "difficulty");
  yield* difficulty(["aimedFire", "difficulty"], aimedFire.difficulty);
  yield* difficulty(["melee", "strike"], melee.strike);
  yield* difficulty(["melee", "block"], melee.block);
  yield* difficulty(["recovery", "difficulty"], recovery.difficulty);
  yield* misnamed(["recovery", "skill"], recovery.skill, pack.skills.list, "skill");
  const goods = { ...pack.weapons.list, ...pack.armour.list, ...pack.gear.list };
  for (const [kind, { gear }] of Object.entries(extras.kinds)) {
    for (const [index, name] of gear.entries())
      yield* misnamed(["extras", "kinds", kind, "gear", index], name, goods, "item");
  }
}
