import { type Signal, signal } from "@preact/signals";

/** A choice that this browser remembers. The first of `values` is the default. */
export function preference<T extends string | boolean>(name: string, values: readonly [T, ...T[]]): Signal<T> {
  const key = `setpiece.${name}`;
  const stored = localStorage.getItem(key);
  const chosen = signal(values.find((value) => String(value) === stored) ?? values[0]);
  chosen.subscribe((value) => localStorage.setItem(key, String(value)));
  return chosen;
}
