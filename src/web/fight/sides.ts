import type { Side } from "../../rules/fight/combat.ts";

export const SIDE_NAMES: Readonly<Record<Side, string>> = { party: "With the party", opponents: "Against them" };
