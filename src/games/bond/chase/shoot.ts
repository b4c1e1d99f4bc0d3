import { nameOf } from "../../../rules/character.ts";
import { entryOf } from "../../../rules/names.ts";
import { type Attack, harmAt, roundsSpent } from "../combat/attack.ts";
import { painTask } from "../combat/injury.ts";
import { HARM_NAMES, type Harm } from "../combat/terms.ts";
import { isPainful, shiftedWound } from "../combat/wounds.ts";
import type { Person } from "../scenes/cast.ts";
import type { Take } from "../scenes/take.ts";
import { type Chase, driverOf, type Role, rivalOf, withRider, withSide } from "./chase.ts";
import { type Aim, firingTask } from "./fire.ts";
import { damaged, reeling, stun } from "./mishap.ts";
import { and, stopped, type Told } from "./round.ts";

/** One attack from one side of a chase on the other. */
export function shot(before: Chase, role: Role, shooter: Person, aim: Aim, attack: Attack, take: Take): Told {
  const { pack, characters } = take.campaign;
  const { firearm, burst } = aim;
  const other = rivalOf(role);
  const victim = entryOf(characters, aim.target ?? "");
  const quality = take.judge(shooter, { aimedAt: victim ?? driverOf(before[other], take.campaign) })(
    "action",
    firingTask(attack),
  );
  const isJammed = quality === "failure" && take.face >= firearm.gun.jam;

  const gone = firearm.gun.rounds - (isJammed ? 0 : firearm.roundsLeft - roundsSpent(firearm, burst));
  const fired = withRider(before, role, shooter.id, ({ fired }) => ({ fired: { ...fired, [firearm.name]: gone } }));
  const shown = firearm.fitted ? withSide(fired, role, { used: { ...fired[role].used, [firearm.name]: 1 } }) : fired;
  const chase = { ...shown, fire: { side: role, done: [...(before.fire?.done ?? []), shooter.id] } };

  const mark = victim ? nameOf(victim) : `the ${before[other].vehicle}`;
  const end = isJammed ? "it jams" : quality === "failure" ? "misses" : "hits";
  const start = { chase, told: [`${nameOf(shooter)} fires the ${firearm.name} at ${mark}, and ${end}.`] };
  if (quality === "failure") return start;
  const harm = harmAt(attack, quality, pack);
  const story = and(
    start,
    victim ? struck(chase, other, victim, shooter, harm, take) : holed(chase, other, harm, take),
  );
  const stop = stopped(story.chase, take.campaign);
  return stop ? and(story, stop) : story;
}

function holed(chase: Chase, role: Role, harm: Harm, take: Take): Told {
  const result = damaged(chase, role, shiftedWound(harm, 0), take.campaign.pack);
  return result.told.length > 0 ? result : { chase, told: ["It does no damage."] };
}

function struck(chase: Chase, role: Role, victim: Person, shooter: Person, harm: Harm, take: Take): Told {
  if (harm === "stun") return stun(chase, role, victim, "shot", take);
  const taken = take.wound(victim, harm, shooter);
  const told = [`${nameOf(victim)} takes ${HARM_NAMES[taken]}.`];
  const hurt = take.now(victim);
  const { wound } = hurt.play;
  if (taken === "none" || !isPainful(wound)) return { chase, told };
  if (take.judge(hurt)("pain", painTask(hurt, wound, take.campaign.pack)) !== "failure") return { chase, told };
  return { chase: reeling(chase, role, victim, 1), told: [...told, "The pain costs them a turn."] };
}
