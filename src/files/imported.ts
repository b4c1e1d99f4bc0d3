import type { Subject } from "./character-file.ts";
import type { PlacedProblem } from "./place.ts";

/** What came of reading a file that may hold many characters. */
export interface Imported {
  readonly characters: readonly Subject[];
  /** Why some others could not be read. */
  readonly problems: readonly PlacedProblem[];
  /** What could not be carried. */
  readonly notes: readonly string[];
}
