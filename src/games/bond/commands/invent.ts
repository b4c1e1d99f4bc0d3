import * as z from "zod/mini";
import { setting } from "../../../rules/command.ts";
import { findName, matchName, nameKey } from "../../../rules/names.ts";
import { ok, refuse, unreadable } from "../../../rules/problem.ts";
import { line } from "../../../rules/schema.ts";
import { gearNames, rollNames } from "../catalogues.ts";
import { gadgetFigures } from "../pack/q-branch.ts";
import { define } from "./define.ts";

/** Adds the GM's own gadget to the campaign's rules. */
export const invent = define({
  input: () => z.strictObject({ name: line(80).check(z.trim()), ...gadgetFigures() }),
  decide({ name, ...gadget }, { campaign: { pack } }) {
    if (nameKey(name) === "" || name in {}) return unreadable("bad-value", "Give the gadget a name.", ["name"]);
    const taken =
      matchName(name, gearNames(pack)) ??
      matchName(name, rollNames(pack)) ??
      matchName(name, ["fame", pack.words.fame]);
    if (taken) return refuse("name-taken", `These rules already have ${taken}. Choose another name.`, ["name"]);
    const rolls: string[] = [];
    for (const typed of gadget.helps?.rolls ?? []) {
      const roll = findName(typed, rollNames(pack), "skill or characteristic", ["helps", "rolls"]);
      if (!roll.ok) return roll;
      rolls.push(roll.value);
    }
    const value = { ...gadget, ...(gadget.helps && { helps: { ...gadget.helps, rolls } }), origin: "house" };
    return ok({
      text: `Q Branch invented the ${name}`,
      events: setting([{ path: ["pack", "gadgets", "list", name], value }]),
    });
  },
});
