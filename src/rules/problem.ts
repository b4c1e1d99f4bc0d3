/** Where in a character, pack or command something is: `["skills", "Fire Combat"]`. */
export type Path = readonly (string | number)[];

export interface Problem {
  /** A short, stable word for scripts. */
  readonly code: string;
  readonly path: Path;
  /** What is wrong, and what to do about it. */
  readonly message: string;
  /** Other places that are part of the fault, such as the first of two equal keys. */
  readonly also?: readonly Path[];
}

export interface Failure {
  readonly ok: false;
  /** `input` could not be read or named nothing known; `rules` was understood, and is not allowed. */
  readonly fault: "input" | "rules";
  readonly problems: readonly Problem[];
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(fault: Failure["fault"], problems: readonly Problem[]): Failure {
  return { ok: false, fault, problems };
}

/** The rules do not allow it. */
export function refuse(code: string, message: string, path: Path = []): Failure {
  return fail("rules", [{ code, path, message }]);
}

/** It cannot be read, or names something unknown. */
export function unreadable(code: string, message: string, path: Path = []): Failure {
  return fail("input", [{ code, path, message }]);
}

/** A problem as JSON shows it, with a dotted path. */
export interface PlainProblem {
  readonly code: string;
  readonly path: string;
  readonly message: string;
}

export function plainProblem({ code, path, message }: Problem): PlainProblem {
  return { code, path: path.join("."), message };
}
