import type { BondPack } from "../../../games/bond/pack.ts";
import { entryOf } from "../../../rules/names.ts";

/** Cut from paper. Each faces right, is about 100 wide about x = 0, and stands on y = 0. */
export interface Silhouette {
  readonly body: string;
  /** Windows, in the colour of the night. */
  readonly glass?: string;
  /** Limbs and struts, drawn as strokes of that width. */
  readonly lines?: readonly [path: string, width: number];
  readonly wheels?: readonly (readonly [x: number, radius: number])[];
  /** The height of its headlamp. */
  readonly lamp?: number;
}

const head = (x: number, y: number, r = 4.5): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const SHAPES = {
  coupe: {
    body: "M-50-7l-1-11 5-2q14-3 25-9 13-4 25-1l12 9q20 0 32 4l3 4-2 7z",
    glass: "M-25-22l8-5h7v5zM-7-22v-6l9 1 8 5z",
    wheels: [
      [-30, 8],
      [31, 8],
    ],
    lamp: 14,
  },
  saloon: {
    body: "M-50-7v-14l17-2 9-11h34l12 11 26 3 3 5-1 8z",
    glass: "M-28-23l6-8h13v8zM-6-23v-8h14l9 8z",
    wheels: [
      [-29, 8],
      [31, 8],
    ],
    lamp: 16,
  },
  van: {
    body: "M-46-8v-33l3-3h62l11 16 15 4 2 16z",
    glass: "M4-28v-12h13l8 12zM-18-28v-12H0v12zM-40-28v-12h18v12z",
    wheels: [
      [-27, 9],
      [28, 9],
    ],
    lamp: 19,
  },
  lorry: {
    body: "M-52-8v-44h72v38h3v-30h19l8 16v20z",
    glass: "M29-29v-11h11l5 11z",
    wheels: [
      [-39, 8],
      [-21, 8],
      [35, 8],
    ],
    lamp: 16,
  },
  bike: {
    body: `M-27-24l17 3 9-5 13-3 9 7-5 5-7 9h-17l-5-8z${head(9, -41)}`,
    lines: ["M4-36l-16 9 12 6-6 9M2-35l7 6 6-1M15-24l6 14M-21-10l14-3", 4.5],
    wheels: [
      [-21, 10],
      [21, 10],
    ],
    lamp: 24,
  },
  launch: {
    body: `M-48 2l-1-12 40-4 8-9 16 7 39-4Q42-4 24 2z${head(-15, -21, 4)}`,
    glass: "M-44-6l84-8-2 2-82 8zM-4-15l4-5 8 4z",
    lines: ["M-16-17l-2 5", 6],
  },
  ship: {
    body: "M-50 2l-2-15h14l4-13h12l3-10h22l7 10h6l8 11 30-3L38 2z",
    glass: "M-28-17v-5h42l4 5zM-13-28l1-5H3l4 5z",
    lines: ["M-9-36l-3-11M-16-43h10", 2],
  },
  helicopter: {
    body: "M-52-34h4l6 10 40-2 8-5h16q17 4 21 16-3 7-17 7H6l-10-9-42-3z",
    glass: "M24-27q10 3 14 11H24zM11-27h10v11H11z",
    lines: ["M-28-38l82 2M13-37v7M2 0h32l5-3M11-8L9 0M27-8l2 8", 2],
  },
  plane: {
    body: "M-50-36h7l13 15 32-2 10-7h12l7 7q16 1 20 7-6 6-26 6H8L-14 4h-11l11-15-31-4z",
    glass: "M8-23l5-4h9l4 4z",
  },
  runner: {
    body: `${head(8, -46, 5)}M0-40l9 3-7 17-9-3z`,
    lines: ["M5-36l8 8 9-6M2-37l-11 1-6 8M-1-22l13 6-3 13 5 1M-4-22l-7 11-13-3", 4.5],
  },
  swimmer: {
    body: head(19, -5, 5),
    lines: ["M10-1l-26 2-15-6M9-3l3-13 15 0 10 7", 5],
  },
  horse: {
    body: `M-24-35q14-3 32 0l16-14 1-5 4 4 13 12-3 4-11-3-8 17q-16 5-30 0-16 3-14-15z${head(6, -56, 4)}`,
    lines: [
      "M-19-24l-11 9-12 5M-14-22l-5 11-9 10M16-23l14 5 10 9M12-22l10 9-5 10M-24-33l-10-3-9 5M3-51l-7 13M2-49l12 6",
      4,
    ],
  },
} as const satisfies Record<string, Silhouette>;

export type Element = "road" | "water" | "air" | "country";

/** How a vehicle is drawn and what it travels over, told from its kind and figures so that house vehicles have one too. */
export function lookOf(vehicle: string, { garage }: BondPack): { shape: Silhouette; element: Element } {
  const { kind = "car", ease = 0, force = 0, top = 0 } = entryOf(garage.vehicles, vehicle) ?? {};
  switch (kind) {
    case "bike":
      return { shape: SHAPES.bike, element: "road" };
    case "foot":
      return { shape: SHAPES.runner, element: "road" };
    case "horse":
      return { shape: SHAPES.horse, element: "country" };
    case "swimmer":
      return { shape: SHAPES.swimmer, element: "water" };
    case "boat":
      return { shape: force >= 6 ? SHAPES.ship : SHAPES.launch, element: "water" };
    case "aircraft":
      return { shape: /copter|gyro/i.test(vehicle) ? SHAPES.helicopter : SHAPES.plane, element: "air" };
  }
  const isBoxy = top < 130 && (ease < 0 || force > 3) && force >= 3;
  const shape = force >= 7 ? "lorry" : isBoxy ? "van" : ease >= 1 && (ease > 1 || force < 3) ? "coupe" : "saloon";
  return { shape: SHAPES[shape], element: "road" };
}
