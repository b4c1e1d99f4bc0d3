import * as z from "zod/mini";
import { catalogue, rule } from "../../../rules/pack.ts";
import { line, whole } from "../../../rules/schema.ts";
import { damageClass, names, steps } from "./figures.ts";
import { weaponFigures } from "./weapons.ts";

export function gadgetFigures() {
  return {
    text: line(500),
    /** It is priced as a vehicle is. */
    large: z.optional(z.boolean()),
    /** A modifier on rolls of these skills or characteristics. `when` is for the table to judge. */
    helps: z.optional(z.strictObject({ rolls: names(), ease: steps(), when: z.optional(line()) })),
    weapon: z.optional(z.strictObject(weaponFigures())),
    /** Steps added to the Damage Class of a blow. */
    blow: z.optional(whole(1, 11)),
    /** Steps taken from the Damage Class of a shot at the wearer. */
    armour: z.optional(whole(1, 11)),
    /** In a mission. No limit if left out. */
    uses: z.optional(whole(1, 100)),
  };
}

function modificationFigures() {
  return {
    text: line(500),
    /** Added to the vehicle's own figures. */
    ease: z.optional(steps()),
    redline: z.optional(steps()),
    force: z.optional(steps()),
    speed: z.optional(whole(-500, 500)),
    /** A modifier on the driver's safety rolls. */
    safety: z.optional(steps()),
    /** A modifier on the other side's next manoeuvre. */
    hinder: z.optional(steps()),
    /** Steps taken from the Damage Class of a shot at the vehicle. */
    armour: z.optional(whole(1, 11)),
    /** A weapon built in, fired with Fire Combat. */
    weapon: z.optional(damageClass()),
    /** It cancels the modifier for night. */
    night: z.optional(z.boolean()),
    /** Of `hinder`, in each chase. */
    uses: z.optional(whole(1, 100)),
  };
}

export function qBranchRules() {
  return {
    gadgets: rule({ list: catalogue(gadgetFigures()) }),
    /** By the vehicle's name in the garage. One with no remark is lent all the same. */
    motorPool: rule({ remarks: z.record(line(), line(500)) }),
    modifications: rule({ list: catalogue(modificationFigures()) }),
  };
}
