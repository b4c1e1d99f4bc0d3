import * as z from "zod/mini";
import { actorIn, ownFighter } from "../../../rules/fight/deed.ts";
import { trackerCommands } from "../../../rules/fight/tracker.ts";
import { ok, refuse } from "../../../rules/problem.ts";
import { id, line } from "../../../rules/schema.ts";
import { define } from "../commands/acting.ts";
import { findWeapon, roundsLeft, weaponInHand } from "./arms.ts";
import { attack } from "./attack-command.ts";
import { firstAid, heal, hurt, setWounds } from "./care.ts";
import { combat, inBout } from "./combat.ts";
import { hindrance } from "./stance.ts";

const reload = define({
  minor: true,
  input: () => z.strictObject({ fight: id(), fighter: id(), weapon: z.optional(line()) }),
  allows: ownFighter,
  decide: inBout((input, bout, { seat, campaign: { pack } }) => {
    const actor = actorIn(bout, input.fighter, seat);
    if (!actor.ok) return actor;
    const who = actor.value;
    const weapon = input.weapon === undefined ? ok(weaponInHand(who, pack)) : findWeapon(input.weapon, pack);
    if (!weapon.ok) return weapon;
    const { name, rounds } = weapon.value;
    const hindered = hindrance(who, pack);
    if (hindered) return refuse("hindered", `${who.name} ${hindered}.`);
    if (roundsLeft(who, weapon.value) === rounds) return refuse("loaded", `${name} needs no reloading.`);
    bout.adopt(who.id, { fired: { ...who.stance.fired, [name]: 0 }, actedAt: who.clock });
    return ok({ text: `${who.name} reloaded the ${name}`, audience: who.hidden ? [] : "table" });
  }),
});

export const combatCommands = {
  ...trackerCommands(combat),
  attack,
  reload,
  hurt,
  "set-wounds": setWounds,
  heal,
  "first-aid": firstAid,
};
