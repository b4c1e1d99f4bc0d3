import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";

/** The most that a character file or a pack may hold. */
export const MOST_BYTES = 2 * 1024 * 1024;

/** The most that a file of many characters, such as a spreadsheet, may hold. */
export const MOST_IMPORT_BYTES = 20 * 1024 * 1024;

export function tooLarge(most: number): Failure {
  return unreadable("too-large", `This file is too large: the limit is ${most / 1024 / 1024} MB.`);
}

export function isLargerThan(text: string, most: number): boolean {
  return text.length > most || (text.length * 3 > most && new TextEncoder().encode(text).length > most);
}

/** A file's text, with its byte-order mark if it has one. */
export function textOf(bytes: Uint8Array | ArrayBuffer): Result<string> {
  try {
    return ok(new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes));
  } catch {
    return unreadable("encoding", 'This file is not UTF-8 text. Save it as "UTF-8", or a spreadsheet as "CSV UTF-8".');
  }
}
