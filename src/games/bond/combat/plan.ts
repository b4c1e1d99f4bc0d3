import * as z from "zod/mini";
import { entryOf, findName } from "../../../rules/names.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { line, whole } from "../../../rules/schema.ts";
import { count } from "../../../rules/words.ts";
import { speed } from "../body.ts";
import { gearOf } from "../gear.ts";
import type { BondPack } from "../pack.ts";
import { armoury, findWeapon, UNARMED, type Weapon, weaponsOf } from "./arms.ts";
import { type Attack, attacksInRound, type Manner, prepareAttack, roundsSpent } from "./attack.ts";
import { type Fighter, hindrance, isPainDue, sightOf, targetsSoFar } from "./stance.ts";
import { MOVES, RANGES, SITUATIONS, type Situation } from "./terms.ts";

export function wishKeys() {
  return {
    /** These two are as last used, if left out. */
    weapon: z.optional(line()),
    range: z.optional(z.enum(RANGES)),
    burst: z.optional(z.boolean()),
    silenced: z.optional(z.boolean()),
    through: z.optional(line()),
    situations: z.optional(z.array(z.enum(SITUATIONS)).check(z.maxLength(SITUATIONS.length))),
    move: z.optional(z.enum(MOVES)),
    modifier: z.optional(whole(-100, 100)),
  };
}

/** An attack as someone asks for it. */
export type Wish = z.infer<z.ZodMiniObject<ReturnType<typeof wishKeys>>>;

export interface Plan {
  readonly manner: Manner;
  readonly attack: Attack;
}

export function gunState({ stance }: Fighter, { name, gun }: Weapon): { left: number; fault?: "jammed" | "wrecked" } {
  const { fired = 0, fault } = entryOf(stance.guns ?? {}, name) ?? {};
  return { left: Math.max(0, (gun?.rounds ?? 0) - fired), fault };
}

/** The last one used, or else the first that they carry, guns before the rest. */
export function weaponInHand(who: Fighter, pack: BondPack): Weapon {
  const carried = weaponsOf(who, pack).sort((a, b) => Number(!a.gun) - Number(!b.gun));
  const last = entryOf(armoury(pack), who.stance.weapon ?? "");
  const choices = last && (carried.includes(last) || !who.open) ? [last, ...carried] : carried;
  return choices.find((weapon) => gunState(who, weapon).fault !== "wrecked") ?? UNARMED;
}

/** What the fight already knows of a shot. */
export function knownSituations({ stance, clock }: Fighter, target: Fighter): Situation[] {
  const { prone, moving, dodging } = sightOf(target);
  const holds: Partial<Record<Situation, boolean>> = {
    aimed: stance.aimedAt === clock - 1,
    firerMoved: stance.movedAt === clock || stance.dodgedAt === clock,
    targetMoved: moving && !dodging,
    prone,
    dodging,
  };
  return SITUATIONS.filter((name) => holds[name]);
}

export function planAttack(attacker: Fighter, target: Fighter, wish: Wish, pack: BondPack): Result<Plan> {
  const found = wish.weapon === undefined ? ok(weaponInHand(attacker, pack)) : findWeapon(wish.weapon, pack);
  if (!found.ok) return found;
  const weapon = found.value;
  if (wish.burst && !weapon.gun?.burst) return refuse("no-burst", `${weapon.name} cannot fire a burst.`, ["burst"]);
  const through = wish.through && findName(wish.through, pack.protection.through, "material", ["through"]);
  if (through && !through.ok) return through;
  const earlier = [...new Set([...targetsSoFar(attacker), target.id])].indexOf(target.id);
  const manner: Manner = {
    ...wish,
    weapon,
    through: through ? through.value : undefined,
    range: wish.range ?? attacker.stance.range ?? "normal",
    situations: [...knownSituations(attacker, target), ...(wish.situations ?? [])],
    modifiers: [
      { label: "Further target", steps: weapon.gun ? earlier * pack.fireModifiers.furtherTarget : 0 },
      { label: "Modifier", steps: wish.modifier ?? 0 },
    ],
  };
  return ok({ manner, attack: prepareAttack(attacker, target, manner, pack) });
}

export function attacksLeft(who: Fighter, weapon: Weapon, pack: BondPack): number {
  const pace = speed(who, pack).value;
  if (pace === 0 && who.stance.attacked?.at === who.clock - 1) return 0;
  return Math.max(0, attacksInRound(pace, weapon) - targetsSoFar(who).length);
}

export interface Obstacle {
  readonly code: "hindered" | "pain" | "wrecked" | "jammed" | "empty" | "no-attacks";
  readonly message: string;
}

/** What keeps a fighter from making this attack now. */
export function obstacleTo(who: Fighter, { weapon, burst }: Manner, pack: BondPack): Obstacle | undefined {
  const hindered = hindrance(who);
  if (hindered) return { code: "hindered", message: `${who.name} ${hindered}.` };
  if (isPainDue(who)) return { code: "pain", message: `${who.name} must first roll against pain.` };
  const { left, fault } = gunState(who, weapon);
  if (fault) return { code: fault, message: `The ${weapon.name} is ${fault}.` };
  if (gearOf(who, pack).some(({ name, usesLeft }) => name === weapon.name && usesLeft === 0)) {
    return { code: "wrecked", message: `The ${weapon.name} is used up.` };
  }
  if (attacksLeft(who, weapon, pack) === 0) {
    return { code: "no-attacks", message: `${who.name} has no attacks left in this round.` };
  }
  if (left >= roundsSpent(weapon, burst)) return undefined;
  const message = left > 0 ? `has only ${count(left, "round")} left` : "is empty";
  return { code: "empty", message: `The ${weapon.name} ${message}.` };
}
