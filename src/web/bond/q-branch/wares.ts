import { motorPool, perPack } from "../../../games/bond/catalogues.ts";
import { type Handling, handlingOf } from "../../../games/bond/chase/vehicle.ts";
import { gadgetEffect } from "../../../games/bond/gear.ts";
import { entryOf, nameKey } from "../../../rules/names.ts";
import { signed } from "../../../rules/words.ts";

export const SHELVES = ["Gadgets", "Arms", "Vehicles"] as const;

/** Something in Q Branch's catalogue. */
export interface Ware {
  readonly name: string;
  readonly shelf: (typeof SHELVES)[number];
  readonly text?: string;
  readonly effect: string;
  /** The rolls that it helps. */
  readonly helps?: readonly string[];
  /** The group made it up. */
  readonly isInvented: boolean;
}

export function handlingText({ kind, modifiers, redline, top, force }: Handling): string {
  const ease = modifiers.reduce((all, { steps }) => all + steps, 0);
  return `${signed(ease)} to ${kind.skill}; Redline ${redline}; ${top} mph; Force ${force}`;
}

/** The group's own inventions come first. */
export const waresIn = perPack((pack): Ware[] => {
  const gadgets = Object.entries(pack.gadgets.list).map(
    ([name, gadget]): Ware => ({
      name,
      shelf: gadget.weapon || gadget.blow || gadget.armour ? "Arms" : "Gadgets",
      text: gadget.text,
      effect: gadgetEffect(gadget, pack),
      helps: gadget.helps?.rolls,
      isInvented: gadget.origin === "house",
    }),
  );
  const vehicles = Object.entries(motorPool(pack)).map(([name, { origin }]): Ware => {
    const handling = handlingOf({ vehicle: name, modifications: [], damage: "none" }, pack);
    return {
      name,
      shelf: "Vehicles",
      text: entryOf(pack.motorPool.remarks, name),
      effect: handling ? `${handling.kind.label}: ${handlingText(handling)}` : "",
      isInvented: origin === "house",
    };
  });
  return [...gadgets, ...vehicles].sort((a, b) => Number(b.isInvented) - Number(a.isInvented));
});

/** Those that have every word, in their name, description or effect. */
export function searched(wares: readonly Ware[], search: string): Ware[] {
  const words = search.split(/\s+/).map(nameKey);
  return wares.filter(({ name, shelf, text = "", effect }) => {
    const known = `${name} ${shelf} ${text} ${effect}`.split(/\s+/).map(nameKey).join(" ");
    return words.every((word) => known.includes(word));
  });
}
