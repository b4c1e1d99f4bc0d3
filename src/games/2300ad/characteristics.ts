/** In the order that they are rolled. */
export const CHARACTERISTICS = [
  "strength",
  "dexterity",
  "endurance",
  "determination",
  "intelligence",
  "eloquence",
  "education",
] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];

export const CHARACTERISTIC_NAMES: Readonly<
  Record<Characteristic, { readonly title: string; readonly aliases: readonly [short: string] }>
> = {
  strength: { title: "Strength", aliases: ["STR"] },
  dexterity: { title: "Dexterity", aliases: ["DEX"] },
  endurance: { title: "Endurance", aliases: ["END"] },
  determination: { title: "Determination", aliases: ["DET"] },
  intelligence: { title: "Intelligence", aliases: ["INT"] },
  eloquence: { title: "Eloquence", aliases: ["ELO"] },
  education: { title: "Education", aliases: ["EDU"] },
};

export function titleOf(characteristic: Characteristic): string {
  return CHARACTERISTIC_NAMES[characteristic].title;
}

export function isCharacteristic(name: string | undefined): name is Characteristic {
  return CHARACTERISTICS.some((characteristic) => characteristic === name);
}

export function byCharacteristic<T>(make: (characteristic: Characteristic) => T): Record<Characteristic, T> {
  return {
    strength: make("strength"),
    dexterity: make("dexterity"),
    endurance: make("endurance"),
    determination: make("determination"),
    intelligence: make("intelligence"),
    eloquence: make("eloquence"),
    education: make("education"),
  };
}
