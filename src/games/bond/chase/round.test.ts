import fc from "fast-check";
import { expect, test } from "vitest";
import { stage } from "../../../../test/stage.ts";
import { check } from "../../../rules/schema.ts";
import { PACKS } from "../pack.ts";
import { chaseSchema, MANOEUVRES, ROLES } from "./chase.ts";

const { garage, modifications } = PACKS.bond();
const side = fc
  .record({ vehicle: fc.constantFrom(...Object.keys(garage.vehicles)), auto: fc.boolean() })
  .chain((ride) => {
    const fittings = garage.kinds[garage.vehicles[ride.vehicle].kind].machine ? Object.keys(modifications.list) : [];
    return fc
      .subarray(fittings, { maxLength: Math.min(3, fittings.length) })
      .map((some) => ({ ...ride, modifications: some }));
  });
const role = fc.constantFrom(...ROLES);
const whim = fc.oneof(
  fc.record({ type: fc.constant("chase-bid"), side: role, bid: fc.constantFrom(6, 4, 3, 2, 1, 0.5) }),
  fc.record({ type: fc.constant("chase-move"), side: role, manoeuvre: fc.constantFrom(...MANOEUVRES, "hold") }),
  fc.record({ type: fc.constant("chase-hinder"), side: role, modification: fc.constant("Smoke Screen") }),
  fc.record({
    type: fc.constant("chase-fire"),
    character: fc.constantFrom("nadia", "omar", "vogel"),
    weapon: fc.constantFrom("Walther PPK", "Headlamp Rockets"),
    target: fc.constantFrom(undefined, "nadia", "vogel"),
  }),
);

const plainStep = ({ phase, turn }) =>
  ({
    tail: { type: "chase-tail" },
    bid: { type: "chase-bid", side: turn },
    order: { type: "chase-order", first: turn },
    move: { type: "chase-move", side: turn },
  })[phase];

test("whatever is tried, a chase has ended or can go on, and the range stays on its track", async () => {
  const endings = new Set();
  const start = fc.record({ pursuer: side, quarry: side, range: fc.integer({ min: 1, max: 4 }), tail: fc.boolean() });
  const whims = fc.array(fc.array(whim, { maxLength: 4 }), { minLength: 25, maxLength: 25 });
  const property = fc.asyncProperty(start, whims, fc.nat(), async ({ pursuer, quarry, ...rest }, turns, seed) => {
    const { send, attempt, view } = await stage({ seed });
    const sides = {
      pursuer: { ...pursuer, crew: [{ character: "vogel" }] },
      quarry: { ...quarry, crew: [{ character: "nadia" }, { character: "omar" }] },
    };
    await send({ type: "chase-start", ...sides, ...rest }, { id: "run" });
    for (const tries of turns) {
      for (const command of tries) await attempt({ ...command, chase: "run" });
      const chase = view().setpieces.run;
      expect(check(chaseSchema(), chase).problems).toBeUndefined();
      expect([1, 2, 3, 4, 5]).toContain(chase.range);
      if (chase.phase === "ended") return void endings.add(chase.ending);
      await send({ ...plainStep(chase), chase: "run" });
    }
  });
  await fc.assert(property, { numRuns: 80 });
  expect([...endings].sort()).toEqual(["caught", "escaped"]);
});
