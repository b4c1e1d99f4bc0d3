/** The few names that the rules are written in, and that no pack can change. */

export const CHARACTERISTICS = ["Strength", "Dexterity", "Willpower", "Perception", "Intelligence"] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];

export const CHARACTERISTIC_NAMES = {
  Strength: { aliases: ["STR"] },
  Dexterity: { aliases: ["DEX"] },
  Willpower: { aliases: ["WIL", "Will"] },
  Perception: { aliases: ["PER"] },
  Intelligence: { aliases: ["INT"] },
} as const satisfies Record<Characteristic, object>;

export function isCharacteristic(name: string): name is Characteristic {
  return Object.hasOwn(CHARACTERISTIC_NAMES, name);
}

/** From best to worst. */
export const QUALITIES = [1, 2, 3, 4, "failure"] as const;

export type Quality = (typeof QUALITIES)[number];

/** From least to worst. */
export const WOUNDS = ["none", "light", "medium", "heavy", "incapacitated", "killed"] as const;

export type Wound = (typeof WOUNDS)[number];

export const DAMAGE_CLASSES = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"] as const;

export type DamageClass = (typeof DAMAGE_CLASSES)[number];
