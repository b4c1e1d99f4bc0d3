/** An option that a game adds to a shared command. */
export interface Flag<T = unknown> {
  /** As the help shows it: "--ease <factor>". */
  readonly usage: string;
  readonly help: string;
  /** For `task`. `bare` stands in for a character file; `spends` costs the character something. */
  readonly role?: "bare" | "spends";
  /** The value, from all that was typed for it. */
  read(typed: readonly string[]): T;
}

/** By the key that the game takes each as. */
export type Flags = Readonly<Record<string, Flag>>;

/** The values of those that were given. */
export type Wish<F extends Flags = Flags> = { readonly [Key in keyof F]?: ReturnType<F[Key]["read"]> };

/** Each command that takes options of a game's own. */
export type GameFlags = Readonly<Record<"new" | "task" | "spend" | "attack" | "hurt" | "forecast", Flags>>;

export function parsed<T>(usage: string, help: string, parse: (typed: string) => T, role?: Flag["role"]): Flag<T> {
  return { usage, help, role, read: (typed) => parse(typed.at(-1) ?? "") };
}

export function worded(usage: string, help: string): Flag<string> {
  return parsed(usage, help, String);
}

export function repeated(usage: string, help: string): Flag<readonly string[]> {
  return { usage, help: `${help}; repeat it for more`, read: (typed) => typed };
}

export function switched(usage: string, help: string): Flag<boolean> {
  return { usage, help, read: () => true };
}
