import { fstatSync, writeSync } from "node:fs";
import { systemCode } from "./system-failure.ts";

// Styles travel as a mark that no user's text can hold, and become escapes only after that text has been cleaned.
const MARK = `\0${Math.random().toString(36).slice(2)}\0`;
const STYLES = new RegExp(`${MARK}\\d+m`, "g");
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a terminal would obey
const CONTROLS = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

export type Style = (text: string) => string;

function style(on: number, off: number): Style {
  return (text) => `${MARK}${on}m${text}${MARK}${off}m`;
}

/** Styles for `print` and `tell`. Each is dropped where colour is off, so none may carry meaning alone. */
export const paint = {
  bold: style(1, 22),
  dim: style(2, 22),
  good: style(32, 39),
  bad: style(31, 39),
  warn: style(33, 39),
  accent: style(36, 39),
} as const;

export function unpainted(text: string): string {
  return text.replace(STYLES, "");
}

/** Text that a terminal shows and cannot obey. */
export function harmless(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(CONTROLS, (control) => (control === "\t" ? " " : "\ufffd"));
}

const [OUTPUT, ERRORS] = [1, 2] as const;

type Outlet = typeof OUTPUT | typeof ERRORS;

/** Node's streams are slow to set up, so only a terminal gets one. */
function terminalAt(outlet: Outlet): NodeJS.WriteStream | undefined {
  if (!fstatSync(outlet).isCharacterDevice()) return undefined;
  const stream = outlet === OUTPUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

function hasColour(outlet: Outlet): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : terminalAt(outlet) !== undefined && TERM !== "dumb";
}

function write(outlet: Outlet, text: string): void {
  const shown = hasColour(outlet) ? text.split(MARK).map(harmless).join("\x1b[") : harmless(unpainted(text));
  writeLine(outlet, shown);
}

function writeLine(outlet: Outlet, line: string): void {
  const terminal = terminalAt(outlet);
  if (terminal) return void terminal.write(`${line}\n`);
  const bytes = Buffer.from(`${line}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(outlet, bytes, written);
    } catch (error) {
      const code = systemCode(error);
      // A pipe may be full, and a reader such as `head` may leave when it has seen enough.
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (code === "EPIPE" || outlet === ERRORS) return;
      else {
        process.exitCode = 2;
        tell(`The output could not be written (${code}).`);
        return;
      }
    }
  }
}

/** A result, on standard output. */
export function print(text: string): void {
  write(OUTPUT, text);
}

/** A file's content, on standard output. Only a terminal needs it made harmless. */
export function printFile(text: string): void {
  writeLine(OUTPUT, terminalAt(OUTPUT) ? harmless(text) : text);
}

/** A message, on standard error. */
export function tell(text: string): void {
  write(ERRORS, text);
}

/** One line of JSON, or an indented block on a terminal. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, terminalAt(OUTPUT) ? 2 : undefined);
  writeLine(
    OUTPUT,
    json.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

let width: number | undefined;

/** How many columns a line may take. */
export function pageWidth(): number {
  width ??= Math.max(40, Math.min(terminalAt(OUTPUT)?.columns || 80, 100));
  return width;
}
