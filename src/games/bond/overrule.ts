import { findName } from "../../rules/names.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { age, damageClass, limit, speed } from "./body.ts";
import { rollNames, skillWithSubject } from "./catalogues.ts";
import { fame } from "./fame.ts";
import type { BondPack } from "./pack.ts";
import { type Agent, apply, type BondEvent } from "./play.ts";
import { rankTitle } from "./rank.ts";
import { characteristic, skillLevel } from "./scores.ts";
import { findRoll } from "./task.ts";
import { DAMAGE_CLASSES, isCharacteristic } from "./terms.ts";

/** The derived values that the GM can overrule, by the key that an overrule has. */
export function overrulable({ words }: BondPack): Readonly<Record<string, { readonly aliases: readonly [string] }>> {
  return {
    rank: { aliases: ["Rank"] },
    fame: { aliases: [words.fame] },
    age: { aliases: ["Age"] },
    speed: { aliases: ["Speed"] },
    damageClass: { aliases: [words.damageClass] },
    carryLb: { aliases: ["Carries"] },
    staminaHours: { aliases: ["Stamina"] },
    runMinutes: { aliases: ["Runs or swims"] },
  };
}

/** Today's figure for something that can be overruled. A Damage Class counts from 0 for A, and a skill is its level. */
export function figureOf(agent: Agent, what: string, pack: BondPack): number {
  if (isCharacteristic(what)) return characteristic(agent, what, pack).value;
  if (what === "carryLb" || what === "staminaHours" || what === "runMinutes") return limit(agent, what, pack).value;
  if (what === "damageClass") return DAMAGE_CLASSES.indexOf(damageClass(agent, pack).value);
  if (what === "fame") return fame(agent, pack).value;
  if (what === "age") return age(agent, pack).value;
  return (what === "speed" ? speed(agent, pack) : skillLevel(agent, what, pack)).value;
}

export interface Overrule {
  readonly what: string;
  /** Left out, the overrule is lifted. */
  readonly value?: number | string;
  readonly reason: string;
}

/** An overrule is kept as a difference, so that experience still moves the value afterwards. */
export function overrule(agent: Agent, wish: Overrule, pack: BondPack): Result<{ text: string; event: BondEvent }> {
  const derived = overrulable(pack);
  const found = skillWithSubject(wish.what, pack)
    ? findRoll(agent, wish.what, pack)
    : findName(wish.what, { ...rollNames(pack), ...derived }, "value", ["what"]);
  if (!found.ok) return found;
  const [what, { value, reason }] = [found.value, wish];
  const label = derived[what]?.aliases[0] ?? what;
  if (what === "rank") {
    const rank = findName(String(value ?? ""), pack.ranks.list, "rank", ["value"]);
    return rank.ok
      ? ok({ text: `rank is ${rankTitle(rank.value, pack)}`, event: { type: "rank", rank: rank.value } })
      : rank;
  }
  const lifted = { type: "overrule", what, by: 0, reason } as const;
  if (value === undefined) return ok({ text: `${label} follows the rules again`, event: lifted });
  const isClass = what === "damageClass";
  const figure = isClass ? DAMAGE_CLASSES.map(String).indexOf(String(value).toUpperCase()) : value;
  if (typeof figure !== "number" || figure < 0) {
    return unreadable("bad-value", `${label} must be ${isClass ? "a letter from A to L" : "a whole number"}.`, [
      "value",
    ]);
  }
  const by = figure - figureOf({ ...agent, play: apply(agent.play, lifted) }, what, pack);
  return ok({ text: `${label} is ${isClass ? DAMAGE_CLASSES[figure] : figure}`, event: { ...lifted, by } });
}
