import { Command } from "commander";
import { type PlacedProblem, placeOf, plainPlaced } from "../files/place.ts";
import type { Failure, Result } from "../rules/problem.ts";
import { systemFailure } from "./system-failure.ts";
import { paint, print, printFile, printJson, tell } from "./terminal.ts";

/** What a command found or did, for scripts and for people. */
export interface Reply {
  readonly json: unknown;
  /** Called only without `--json`. Nothing is printed if it is empty. */
  text(): string | Promise<string>;
  /** The text is a file's content, which goes down a pipe exactly as it is. */
  readonly isVerbatim?: boolean;
  /** For standard error, with or without `--json`. */
  readonly messages?: readonly string[];
  /** When the reply stands and yet all is not well, as with the sheet of a draft. */
  readonly fault?: Failure["fault"];
}

const EXIT_CODES = { rules: 1, input: 2 } as const;

/** Makes a command's action: it prints the reply or the problems, and sets the exit code. */
export function answer<Given extends unknown[]>(
  work: (...given: Given) => Result<Reply> | Promise<Result<Reply>>,
): (...given: Given) => Promise<void> {
  return async (...given) => {
    const command = given.at(-1);
    const isJson = command instanceof Command && command.optsWithGlobals().json === true;
    const result = await Promise.resolve()
      .then(() => work(...given))
      .catch(systemFailure);
    if (!result.ok) return report(result, isJson);
    const { json, text, isVerbatim, messages = [], fault } = result.value;
    if (isJson) printJson(json);
    else {
      const shown = await text();
      if (shown) (isVerbatim ? printFile : print)(shown);
    }
    for (const message of messages) tell(message);
    if (fault) process.exitCode = EXIT_CODES[fault];
  };
}

export function problemLine(problem: PlacedProblem): string {
  const place = placeOf(problem);
  return place ? `${paint.bold(place)}  ${problem.message}` : problem.message;
}

export function report({ fault, problems }: Failure, isJson: boolean): void {
  if (isJson) printJson({ error: problems[0]?.message, problems: problems.map(plainPlaced) });
  tell(problems.map(problemLine).join("\n"));
  process.exitCode = EXIT_CODES[fault];
}
