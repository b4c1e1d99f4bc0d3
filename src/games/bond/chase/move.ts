import { easeText } from "../ease.ts";
import { qualityName } from "../quality.ts";
import { type Judge, sinksTo } from "../scenes/judge.ts";
import type { Take } from "../scenes/take.ts";
import type { Quality } from "../terms.ts";
import { type Chase, driverOf, type Manoeuvre, type Role, rivalOf, sideName } from "./chase.ts";
import { type Effect, effectOf, unanswered } from "./effect.ts";
import { drive, mishapAt } from "./manoeuvre.ts";
import { mishap, stun } from "./mishap.ts";
import { drivingOf, runFor } from "./options.ts";
import { afterMove, and, type Told, turnTaken } from "./round.ts";

const DEEDS: Readonly<Record<Manoeuvre, string>> = {
  pursue: "pursues",
  flee: "flees",
  force: "tries to force",
  "quick-turn": "tries a quick turn",
  "double-back": "doubles back",
  trick: "tries a trick",
};

/** The side whose turn it is makes no manoeuvre. */
export function held(chase: Chase, take: Take): Told {
  const { turn, challenge } = chase;
  const told = [`${sideName(chase[turn])} ${challenge ? "does not follow" : "holds back"}.`];
  return and({ chase, told }, afterMove(turnTaken(chase, turn), turn, unanswered(chase), take.campaign));
}

/** The side whose turn it is makes a manoeuvre that is open to it: its rolls, the other side's, and any mishaps. */
export function moved(chase: Chase, manoeuvre: Manoeuvre, take: Take): Told {
  const { campaign } = take;
  const { pack } = campaign;
  const [role, other] = [chase.turn, rivalOf(chase.turn)];
  const [driver, rival] = [driverOf(chase[role], campaign), driverOf(chase[other], campaign)];
  const driving = drivingOf(chase, role, campaign);
  if (!driver || !rival || !driving) throw new Error("A chase goes on only while both sides can drive.");

  const run = runFor(chase, role, manoeuvre, driving);
  const judge: Judge = (slot, task) => take.judge(driver, slot === "action" ? { aimedAt: rival } : {})(slot, task);
  const driven = drive(run, judge);
  const { quality } = driven;
  const effect = effectOf(chase, role, { manoeuvre, quality }, take.judge(rival), campaign);

  const deed = chase.challenge && manoeuvre !== "force" ? "tries to follow" : DEEDS[manoeuvre];
  const whom = manoeuvre === "force" ? ` ${sideName(chase[other])}` : "";
  const line = `${sideName(chase[role])} ${deed}${whom} at a bid of ${easeText(run.bid)}: ${qualityName(quality, pack)}.`;
  let story: Told = { chase: turnTaken(chase, role), told: [line, ...reply(chase, other, manoeuvre, quality, effect)] };
  if (effect.forced) {
    story = and(story, mishap(story.chase, other, mishapAt("force", run.bid, driving.rival, pack), take, driver));
  }
  if (driven.mishap) story = and(story, mishap(story.chase, role, run.severity, take));
  if (manoeuvre === "trick" && quality !== "failure" && sinksTo(quality, pack.manoeuvreEffects.trickStunsAt)) {
    story = and(story, stun(story.chase, role, driver, "blunt", take));
  }
  return and(story, afterMove(story.chase, role, effect, take.campaign));
}

function reply(chase: Chase, other: Role, manoeuvre: Manoeuvre, quality: Quality, effect: Effect): string[] {
  const name = sideName(chase[other]);
  if (quality === "failure") return [];
  if (effect.challenge) return [`${name} must follow, or ${manoeuvre === "trick" ? "lose them" : "fall far behind"}.`];
  if (manoeuvre === "force" && !effect.forced) return [`${name} keeps control.`];
  return manoeuvre === "quick-turn" ? [`${name} ${effect.escaped ? "misses" : "spots"} the turn.`] : [];
}
