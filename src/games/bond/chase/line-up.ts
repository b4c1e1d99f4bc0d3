import * as z from "zod/mini";
import { findName } from "../../../rules/names.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { type Checked, lazy, line } from "../../../rules/schema.ts";
import { findActor, partOf } from "../scenes/cast.ts";
import { castAll, castingSchema } from "../scenes/casting.ts";
import { findConditions, findNames } from "../scenes/conditions.ts";
import type { Take } from "../scenes/take.ts";
import { MOST_ABOARD, type Role, type Side } from "./chase.ts";
import { kindOf } from "./vehicle.ts";

export const someNames = () => z.optional(z.array(line()).check(z.maxLength(50)));

export const entrySchema = lazy(() =>
  z.strictObject({
    /** The first of them drives. */
    crew: z.array(castingSchema()).check(z.minLength(1), z.maxLength(MOST_ABOARD)),
    vehicle: line(),
    modifications: someNames(),
    belts: z.optional(z.boolean()),
    conditions: someNames(),
    auto: z.optional(z.boolean()),
  }),
);

/** One side, as the game master asks for it. */
export type Entrant = Checked<typeof entrySchema>;

export function linedUp(entrant: Entrant, role: Role, take: Take): Result<Side> {
  const { pack } = take.campaign;
  const vehicle = findName(entrant.vehicle, pack.garage.vehicles, "vehicle", [role, "vehicle"]);
  if (!vehicle.ok) return vehicle;
  const kind = kindOf(vehicle.value, pack);
  const { list } = pack.modifications;
  const modifications = findNames(entrant.modifications ?? [], list, "modification", [role, "modifications"]);
  if (!modifications.ok) return modifications;
  if (!kind?.machine && modifications.value.length > 0) {
    return refuse("not-a-machine", "Q Branch modifies machines alone.", [role, "modifications"]);
  }
  const conditions = findConditions(entrant.conditions ?? [], pack.chaseConditions.own, [role, "conditions"]);
  if (!conditions.ok) return conditions;
  const crew = castAll(take, entrant.crew, { skill: kind?.skill });
  if (!crew.ok) return crew;
  const driver = findActor(take.campaign, crew.value[0]?.id ?? "");
  if (!driver.ok) return driver;
  return ok({
    crew: crew.value.map((person) => ({ ...partOf(person), stunned: 0, fired: {} })),
    vehicle: vehicle.value,
    modifications: modifications.value,
    belts: Boolean(kind?.belts && (entrant.belts ?? true)),
    conditions: conditions.value,
    auto: entrant.auto ?? false,
    damage: "none",
    bid: pack.bidding.opening,
    moved: false,
    hindered: 0,
    used: {},
  });
}
