import * as z from "zod/mini";
import type { Campaign, Options } from "../../../rules/campaign.ts";
import { ok, type Result } from "../../../rules/problem.ts";
import { line, whole } from "../../../rules/schema.ts";
import type { AdKit } from "../kit.ts";
import type { AdPack } from "../pack.ts";
import { findWeapon, roundsLeft, type Weapon, weaponInHand } from "./arms.ts";
import { type Attack, type Manner, prepareAttack } from "./attack.ts";
import { type Fighter, figuresOf, hindrance, isKnockedDown } from "./stance.ts";
import { RANGES } from "./terms.ts";

export function wishKeys() {
  const flag = z.optional(z.boolean());
  return {
    /** These two are as last used, if left out. */
    weapon: z.optional(line()),
    range: z.optional(z.enum(RANGES)),
    still: flag,
    surprise: flag,
    /** A target who can does block, unless this is false. */
    block: flag,
    harder: z.optional(whole(-20, 20)),
    modifier: z.optional(whole(-99, 99)),
    /** In place of the campaign's switch. */
    fast: flag,
  };
}

/** An attack as someone asks for it. */
export type Wish = z.infer<z.ZodMiniObject<ReturnType<typeof wishKeys>>>;

export interface Plan {
  readonly manner: Manner;
  readonly attack: Attack;
}

export function isFast(options: Options): boolean {
  return options.fastCombat === true;
}

export function planAttack(
  attacker: Fighter,
  target: Fighter,
  wish: Wish,
  { pack, settings }: Pick<Campaign<AdKit>, "pack" | "settings">,
): Result<Plan> {
  const weapon = wish.weapon === undefined ? ok(weaponInHand(attacker, pack)) : findWeapon(wish.weapon, pack);
  if (!weapon.ok) return weapon;
  const manner: Manner = {
    ...wish,
    weapon: weapon.value,
    range: wish.range ?? attacker.stance.range ?? "close",
    block: wish.block !== false && !isKnockedDown(target),
    fast: wish.fast ?? isFast(settings.options),
  };
  return ok({ manner, attack: prepareAttack(figuresOf(attacker, pack), figuresOf(target, pack), manner, pack) });
}

export interface Obstacle {
  readonly code: "hindered" | "empty";
  readonly message: string;
}

/** What keeps a fighter from attacking with this weapon now. */
export function obstacleTo(who: Fighter, weapon: Weapon, pack: AdPack): Obstacle | undefined {
  const hindered = hindrance(who, pack);
  if (hindered) return { code: "hindered", message: `${who.name} ${hindered}.` };
  return roundsLeft(who, weapon) === 0 ? { code: "empty", message: `The ${weapon.name} is empty.` } : undefined;
}
