import { Command } from "commander";
import { type PlacedProblem, placeOf, plainPlaced } from "../files/place.ts";
import { type Failure, type Result, unreadable } from "../rules/problem.ts";
import { paint, print, printJson, tell } from "./terminal.ts";

/** What a command found or did, for scripts and for people. */
export interface Reply {
  readonly json: unknown;
  /** Called only without `--json`. Nothing is printed if it is empty. */
  text(): string | Promise<string>;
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
    const result = await attempt(() => work(...given));
    if (!result.ok) return report(result, isJson);
    const { json, text, messages = [], fault } = result.value;
    if (isJson) printJson(json);
    else {
      const shown = await text();
      if (shown) print(shown);
    }
    for (const message of messages) tell(message);
    if (fault) process.exitCode = EXIT_CODES[fault];
  };
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "A part of that path is not a folder.",
  EISDIR: "That is a folder. Name a file.",
  EACCES: "You have no permission for that.",
  EPERM: "You have no permission for that.",
  EROFS: "That disk is read-only.",
  ENOSPC: "The disk is full.",
  EFBIG: "The system allows no file of that size.",
  ELOOP: "That link leads back to itself.",
  ENAMETOOLONG: "That name is too long.",
};

/** Turns a refusal by the system, such as a missing file, into a problem. Any other exception is a bug. */
export async function attempt<T>(work: () => Result<T> | Promise<Result<T>>, file?: string): Promise<Result<T>> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    const failure = unreadable("system", SYSTEM_CAUSES[String(error.code)] ?? error.message);
    return inFile(failure, file ?? ("path" in error ? String(error.path) : undefined));
  }
}

/** Names the file in each problem that names none yet. */
export function inFile(failure: Failure, file: string | undefined): Failure {
  return { ...failure, problems: failure.problems.map((problem) => ({ file, ...problem })) };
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
