import { signal } from "@preact/signals";
import type { Id } from "../rules/character.ts";

function steps(): string[] {
  return location.hash.startsWith("#/") ? location.hash.slice(2).split("/").filter(Boolean) : [];
}

/** The steps after `#/`: a campaign, one of its screens, and whatever that screen adds. Home has none. */
export const address = signal(steps());

addEventListener("hashchange", () => {
  address.value = steps();
});

export function hrefOf(campaign?: Id, ...rest: string[]): string {
  return campaign === undefined ? "#/" : `#/${[campaign, ...rest].join("/")}`;
}

/** An address in the campaign that is open: `hrefTo("character", id)`, `hrefTo("table")`. */
export function hrefTo(screen: string, ...rest: string[]): string {
  return hrefOf(address.peek()[0], screen, ...rest);
}

/** With `replace`, Back skips the screen that is left. */
export function go(href: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href);
  address.value = steps();
}
