import { type PlainProblem, type Problem, plainProblem } from "../rules/problem.ts";

/** A problem, and where in a file it lies. */
export interface PlacedProblem extends Problem {
  readonly file?: string;
  /** From 1. */
  readonly line?: number;
}

/** "ilse.yaml:14", "line 14", or nothing. */
export function placeOf({ file, line }: PlacedProblem): string {
  if (file === undefined) return line === undefined ? "" : `line ${line}`;
  return line === undefined ? file : `${file}:${line}`;
}

export function plainPlaced(problem: PlacedProblem): PlainProblem & Pick<PlacedProblem, "file" | "line"> {
  return { ...plainProblem(problem), file: problem.file, line: problem.line };
}
