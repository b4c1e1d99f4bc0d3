import { type Failure, type PlainProblem, type Problem, plainProblem } from "../rules/problem.ts";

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

/** "ilse.yaml:14: There is no skill…" */
export function placedText(problem: PlacedProblem): string {
  const place = placeOf(problem);
  return place ? `${place}: ${problem.message}` : problem.message;
}

export function plainPlaced(problem: PlacedProblem): PlainProblem & Pick<PlacedProblem, "file" | "line"> {
  return { ...plainProblem(problem), file: problem.file, line: problem.line };
}

/** Names the file in each problem that names none yet. */
export function inFile(failure: Failure, file: string | undefined): Failure {
  const problems = failure.problems.map((problem: PlacedProblem) => ({ ...problem, file: problem.file ?? file }));
  return { ...failure, problems };
}

/** A failure to read, at a line. */
export function unreadableAt(line: number | undefined, code: string, message: string): Failure {
  const problem: PlacedProblem = { code, path: [], message, line };
  return { ok: false, fault: "input", problems: [problem] };
}

export function lineAt(text: string, offset: number): number {
  return 1 + (text.slice(0, offset).match(/\r\n?|\n/g)?.length ?? 0);
}
