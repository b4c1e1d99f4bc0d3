import { nameKey } from "./names.ts";

/** How far a rule can be trusted, as each is explained to players. */
export const ORIGINS = {
  published: "A public summary of the game says so, or two independent sources agree.",
  reported: "Known from one second-hand source. Check it against your book.",
  default: "No source was found, so this is Setpiece's own figure.",
  house: "Your group's own rule.",
} as const;

export type Origin = keyof typeof ORIGINS;

/** What every rule in a pack has beside its figures. */
export interface Rule {
  readonly title: string;
  /** The rule in a sentence or two. It repeats no figure, since an overlay may change them. */
  readonly text: string;
  readonly origin: Origin;
}

export function isOrigin(value: unknown): value is Origin {
  return typeof value === "string" && Object.hasOwn(ORIGINS, value);
}

export function isRule<T extends Record<string, unknown>>(value: T): value is T & Rule {
  return typeof value.title === "string" && typeof value.text === "string" && isOrigin(value.origin);
}

/** A rule's address in the reference. An explanation holds its rule, and not the rule's key. */
export function anchorOf({ title }: Rule): string {
  return nameKey(title);
}
