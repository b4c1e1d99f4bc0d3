import { inFile } from "../files/place.ts";
import { type Failure, unreadable } from "../rules/problem.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "A part of that path is not a folder.",
  EISDIR: "That is a folder. Name a file.",
  EEXIST: "That is a file. Name a folder.",
  EACCES: "You have no permission for that.",
  EPERM: "You have no permission for that.",
  EROFS: "That disk is read-only.",
  ENOSPC: "The disk is full.",
  EFBIG: "The system allows no file of that size.",
  ELOOP: "That link leads back to itself.",
  ENAMETOOLONG: "That name is too long.",
};

/** The code of a refusal by the system, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : undefined;
}

/** Turns a refusal by the system, such as a missing file, into a problem. Any other exception is a bug. */
export function systemFailure(error: unknown, file?: string): Failure {
  const code = systemCode(error);
  if (code === undefined || !(error instanceof Error)) throw error;
  const path = "path" in error ? String(error.path) : undefined;
  return inFile(unreadable("system", CAUSES[code] ?? error.message), file ?? path);
}

/** Gives nothing when the system refuses for one of these reasons. */
export function unless<T>(codes: readonly string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!codes.includes(systemCode(error) ?? "")) throw error;
  }
}
