/** The names that combat is written in. */

/** What one attack can do, from least to worst. */
export const HARMS = ["none", "stun", "light", "medium", "heavy", "incapacitated", "killed"] as const;

export type Harm = (typeof HARMS)[number];

export const RANGES = ["point-blank", "close", "normal", "long"] as const;

export type Range = (typeof RANGES)[number];

export const MOVES = ["punch", "kick", "aimed", "pin", "throw", "knockout"] as const;

export type Move = (typeof MOVES)[number];

export const SITUATIONS = [
  "surprise",
  "aimed",
  "firerMoved",
  "targetMoved",
  "lightCover",
  "heavyCover",
  "prone",
  "dodging",
  "called",
] as const;

export type Situation = (typeof SITUATIONS)[number];

export const SITUATION_NAMES: Readonly<Record<Situation, string>> = {
  surprise: "Surprise",
  aimed: "Aimed",
  firerMoved: "Firer moved",
  targetMoved: "Target moved",
  lightCover: "Light cover",
  heavyCover: "Heavy cover",
  prone: "Target prone",
  dodging: "Target dodging",
  called: "Called shot",
};

export const MOVE_NAMES: Readonly<Record<Move, string>> = {
  punch: "Strike",
  kick: "Kick",
  aimed: "Aimed blow",
  pin: "Pin",
  throw: "Throw",
  knockout: "Knockout",
};

export const RANGE_NAMES: Readonly<Record<Range, string>> = {
  "point-blank": "Point blank",
  close: "Close",
  normal: "Normal",
  long: "Long",
};

export const HARM_NAMES: Readonly<Record<Harm, string>> = {
  none: "no harm",
  stun: "a stun",
  light: "a light wound",
  medium: "a medium wound",
  heavy: "a heavy wound",
  incapacitated: "an incapacitating wound",
  killed: "a fatal wound",
};
