import { explain, within } from "../../../rules/explained.ts";
import { findName } from "../../../rules/names.ts";
import { ok, type Result, refuse, unreadable } from "../../../rules/problem.ts";
import type { BondPack } from "../pack.ts";
import { taskAt } from "../task.ts";
import { MANOEUVRES, type Manoeuvre } from "./chase.ts";
import { type Advice, advise, isTooSlow } from "./manoeuvre.ts";
import { type Handling, handlingOf } from "./vehicle.ts";

/** A driver and a vehicle, outside any chase. Names are as typed. */
export interface BidQuestion {
  /** The driver's Primary Chance. */
  readonly chance: number;
  readonly vehicle: string;
  readonly manoeuvre: string;
  /** The other side's vehicle. Left out, it is the same. */
  readonly against?: string;
  readonly modifier?: number;
}

export interface BidTable {
  readonly vehicle: string;
  readonly against?: string;
  readonly manoeuvre: Manoeuvre;
  readonly redline: number;
  /** From the opening bid down. */
  readonly bids: readonly Advice[];
}

function stock(typed: string, key: string, pack: BondPack): Result<{ name: string; handling: Handling }> {
  const name = findName(typed, pack.garage.vehicles, "vehicle", [key]);
  if (!name.ok) return name;
  const handling = handlingOf({ vehicle: name.value, modifications: [], damage: "none" }, pack);
  return handling ? ok({ name: name.value, handling }) : unreadable("unknown", `${name.value} is of no known kind.`);
}

/** The exact chance of success, and of a mishap, at every bid. */
export function bidTable(question: BidQuestion, pack: BondPack): Result<BidTable> {
  const own = stock(question.vehicle, "vehicle", pack);
  if (!own.ok) return own;
  const other = question.against === undefined ? own : stock(question.against, "against", pack);
  if (!other.ok) return other;
  const found = findName(question.manoeuvre, MANOEUVRES, "manoeuvre", ["manoeuvre"]);
  if (!found.ok) return found;
  const manoeuvre = MANOEUVRES.find((name) => name === found.value) ?? "pursue";
  const [handling, rival] = [own.value.handling, other.value.handling];
  if (isTooSlow(manoeuvre, handling, rival)) {
    const speeds = `its top speed of ${handling.top} mph is below the other's cruise of ${rival.cruise}`;
    return refuse("too-slow", `${own.value.name} cannot ${manoeuvre} against ${other.value.name}: ${speeds}.`);
  }
  const chance = within(explain(question.chance, pack.primaryChance, []), 0, pack.primaryChance.most);
  const modifiers = [{ label: "Modifier", steps: question.modifier ?? 0 }];
  const bids = advise(
    { task: (conditions) => taskAt(handling.kind.skill, chance, conditions, pack), handling, rival, modifiers, pack },
    manoeuvre,
  );
  const against = question.against === undefined ? undefined : other.value.name;
  return ok({ vehicle: own.value.name, against, manoeuvre, redline: handling.redline, bids });
}
