import type { Chance } from "../../../dice/chance.ts";
import { chanceOf, oddsOf } from "../../../rules/odds.ts";
import { shiftedWound } from "../combat/wounds.ts";
import type { Modifier } from "../ease.ts";
import type { BondPack } from "../pack.ts";
import { type Judge, judgeBy } from "../scenes/judge.ts";
import type { Conditions, Task } from "../task.ts";
import type { Quality, Wound } from "../terms.ts";
import type { Manoeuvre } from "./chase.ts";
import type { Handling } from "./vehicle.ts";

/** A driver at the wheel. */
export interface Driving {
  /** A roll of the vehicle's skill. */
  task(conditions: Conditions): Task;
  readonly handling: Handling;
  /** The weather, the ground and the like. */
  readonly modifiers: readonly Modifier[];
  readonly rival: Handling;
  readonly pack: BondPack;
}

/** A manoeuvre that is ready to roll. */
export interface Run {
  readonly manoeuvre: Manoeuvre;
  readonly bid: number;
  readonly task: Task;
  readonly safety: Task;
  /** The further safety roll for a bid below the Redline. */
  readonly redline?: Task;
  /** How bad a mishap would be. */
  readonly severity: Wound;
}

/** From the opening bid down. */
export function bidsOf(pack: BondPack): number[] {
  return pack.ease.ladder.filter((ease) => ease <= pack.bidding.opening).reverse();
}

export function isTooSlow(manoeuvre: Manoeuvre, own: Handling, rival: Handling): boolean {
  return (manoeuvre === "pursue" || manoeuvre === "flee") && own.top < rival.cruise;
}

export function mishapAt(manoeuvre: Manoeuvre, bid: number, { kind }: Handling, pack: BondPack): Wound {
  const { mishaps } = pack.manoeuvres[manoeuvre];
  const rung = pack.ease.ladder.filter((ease) => ease < bid).length;
  return shiftedWound(mishaps.at(-1 - rung) ?? mishaps[0] ?? "none", kind.mishapLevels);
}

/** It is rolled at the bid, unless it matches another's manoeuvre at an `ease` of its own. */
export function runOf(driving: Driving, manoeuvre: Manoeuvre, bid: number, ease = bid): Run {
  const { task, handling, rival, pack } = driving;
  const rule = pack.manoeuvres[manoeuvre];
  const weight = { label: "Force, less theirs", steps: manoeuvre === "force" ? handling.force - rival.force : 0 };
  const safety = (label: string): Task => task({ label, ease: rule.safety, modifiers: handling.safety, unhurt: true });
  return {
    manoeuvre,
    bid,
    task: task({ label: rule.label, ease, modifiers: [...handling.modifiers, weight, ...driving.modifiers] }),
    safety: safety("Safety"),
    redline: bid < handling.redline ? safety("Redline") : undefined,
    severity: mishapAt(manoeuvre, bid, handling, pack),
  };
}

export interface Driven {
  readonly quality: Quality;
  readonly mishap: boolean;
}

export function drive({ task, safety, redline }: Run, judge: Judge): Driven {
  const quality = judge("action", task);
  const skids = quality === "failure" && judge("safety", safety) === "failure";
  return { quality, mishap: skids || (redline !== undefined && judge("redline", redline) === "failure") };
}

/** One line of the bid advisor. */
export interface Advice {
  readonly bid: number;
  readonly success: Chance;
  readonly mishap: Chance;
  readonly severity: Wound;
  readonly belowRedline: boolean;
}

export function adviceOn(run: Run): Advice {
  // Only passing or failing matters here, which leaves a handful of paths to follow.
  const odds = oddsOf((ask) => drive(run, (slot, task) => judgeBy(ask)(slot, passOrFail(task))));
  return {
    bid: run.bid,
    success: chanceOf(odds, ({ quality }) => quality !== "failure"),
    mishap: chanceOf(odds, ({ mishap }) => mishap),
    severity: run.severity,
    belowRedline: run.redline !== undefined,
  };
}

function passOrFail(task: Task): Task {
  return { ...task, roll: { ...task.roll, bands: task.roll.bands.slice(-2) } };
}

export function advise(driving: Driving, manoeuvre: Manoeuvre): Advice[] {
  return bidsOf(driving.pack).map((bid) => adviceOn(runOf(driving, manoeuvre, bid)));
}
