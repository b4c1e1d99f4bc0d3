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

function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb";
}

function write(stream: NodeJS.WriteStream, text: string): void {
  const shown = hasColour(stream) ? text.split(MARK).map(harmless).join("\x1b[") : harmless(unpainted(text));
  writeLine(stream, shown);
}

function writeLine(stream: NodeJS.WriteStream, line: string): void {
  if (stream.listenerCount("error") === 0) stream.on("error", onWriteError);
  stream.write(`${line}\n`);
}

function onWriteError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may leave when it has seen enough.
  if (error.code === "EPIPE") return;
  process.exitCode = 2;
  console.error(`The output could not be written: ${error.message}`);
}

/** A result, on standard output. */
export function print(text: string): void {
  write(process.stdout, text);
}

/** A file's content, on standard output. Only a terminal needs it made harmless. */
export function printFile(text: string): void {
  writeLine(process.stdout, process.stdout.isTTY ? harmless(text) : text);
}

/** A message, on standard error. */
export function tell(text: string): void {
  write(process.stderr, text);
}

/** One line of JSON, or an indented block on a terminal. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined);
  writeLine(
    process.stdout,
    json.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

/** How many columns a line may take. */
export function pageWidth(): number {
  return Math.max(40, Math.min(process.stdout.columns || 80, 100));
}
