import type { TargetedKeyboardEvent } from "preact";

/** The tracker's keys. The arrows go from fighter to fighter, where Tab stops twice at each, and N ends the turn. */
export function onTrackerKey(event: TargetedKeyboardEvent<HTMLElement>, endTurn: (() => unknown) | undefined): void {
  const { key, ctrlKey, metaKey, altKey, repeat, currentTarget } = event;
  if (ctrlKey || metaKey || altKey) return;
  if (key.toLowerCase() === "n" && !repeat) endTurn?.();
  const rows = [...currentTarget.querySelectorAll<HTMLElement>("button.fighter-main")];
  if ((key !== "ArrowUp" && key !== "ArrowDown") || rows.length === 0) return;
  const at = rows.findIndex((row) => row.parentElement?.matches(":focus-within"));
  rows.at(key === "ArrowUp" ? Math.max(0, at) - 1 : (at + 1) % rows.length)?.focus();
  event.preventDefault();
}
