import type { Path } from "./problem.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Sets the value at a path, or removes it when there is no `value`. */
export interface Patch {
  readonly path: Path;
  readonly value?: unknown;
}

export function valueAt(data: unknown, path: Path): unknown {
  let found = data;
  for (const step of path) {
    found = typeof found === "object" && found && Object.hasOwn(found, step) ? Reflect.get(found, step) : undefined;
  }
  return found;
}

/** A copy with the patches applied. It shares every part that they leave alone. The caller vouches for the type. */
export function patched<T>(data: T, patches: readonly Patch[]): T {
  return patches.reduce<unknown>((result, { path, value }) => withValue(result, path, 0, value), data) as T;
}

function withValue(data: unknown, path: Path, depth: number, value: unknown): unknown {
  const step = path[depth];
  if (step === undefined) return value;
  const inner = withValue(valueAt(data, [step]), path, depth + 1, value);
  if (Array.isArray(data) && typeof step === "number") {
    return inner === undefined ? data.toSpliced(step, 1) : data.toSpliced(step, 1, inner);
  }
  // A computed key makes an own property even of "__proto__".
  const copy = { ...(isRecord(data) ? data : {}), [step]: inner };
  if (inner === undefined) delete copy[step];
  return copy;
}

/** The patches that turn one value into another. Shared parts cost nothing, and none come back if both are equal. */
export function difference(from: unknown, to: unknown, path: Path = [], patches: Patch[] = []): Patch[] {
  if (from === to) return patches;
  if (Array.isArray(from) && Array.isArray(to)) {
    for (const [index, item] of to.entries()) {
      if (item !== from[index]) difference(from[index], item, [...path, index], patches);
    }
    for (let index = from.length - 1; index >= to.length; index--) patches.push({ path: [...path, index] });
  } else if (isRecord(from) && isRecord(to)) {
    for (const key in to) {
      const was = Object.hasOwn(from, key) ? from[key] : undefined;
      if (was !== to[key]) difference(was, to[key], [...path, key], patches);
    }
    for (const key in from)
      if (!Object.hasOwn(to, key) && from[key] !== undefined) patches.push({ path: [...path, key] });
  } else {
    patches.push(to === undefined ? { path } : { path, value: to });
  }
  return patches;
}

export function isSame(first: unknown, second: unknown): boolean {
  return difference(first, second).length === 0;
}
