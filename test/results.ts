import type { Result } from "../src/rules/problem.ts";

/** What a result holds. A refusal fails the test with its message. */
export function sure<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.problems.map(({ message }) => message).join("\n"));
  return result.value;
}

export function codeOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.problems[0]?.code;
}
