import { type Event, parseEvents, YAMLException } from "js-yaml";
import { type Failure, ok, type Result } from "../rules/problem.ts";
import { lazy } from "../rules/schema.ts";
import { lineAt, unreadableAt } from "./place.ts";

const MOST_DEPTH = 32;
const MOST_MENDS = 20;
/** What a copy from a chat or a web page brings with it: a code fence, and spaces that do not break. */
const PASTED = /^```[a-z]*(?=\r?$)|^[ \u00a0-]*\u00a0|(?<=:)\u00a0+/gim;

/** The parser's events for YAML or JSON. Their offsets are into `text`. */
export function eventsOf(text: string): Result<Event[]> {
  let source = text.replace(PASTED, (part) => part.replace(/\u00a0|[`a-z]/gi, " "));
  for (let mends = 0; ; mends++) {
    try {
      return ok(parseEvents(source, { maxDepth: MOST_DEPTH }));
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const at = error.mark?.position ?? 0;
      const mended = error.reason === "deficient indentation" && mends < MOST_MENDS && withCloserJoined(source, at);
      if (!mended) return syntaxFailure(text, at, error.reason);
      source = mended;
    }
  }
}

/** People close a list under the start of its key, which YAML forbids. Blanking the line break keeps every offset. */
function withCloserJoined(source: string, at: number): string | undefined {
  if (source[at] !== "]" && source[at] !== "}") return undefined;
  const before = source.slice(0, at).trimEnd();
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const comment = /\s#[^"']*$/.exec(line.slice(-500))?.[0] ?? "";
  return before.slice(0, before.length - comment.length).padEnd(at) + source.slice(at);
}

function syntaxFailure(text: string, at: number, reason: string): Failure {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the parser does not say where these are
  const control = /non-printable|null byte/.test(reason) ? text.search(/[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f]/) : -1;
  const line = lineAt(text, Math.min(control < 0 ? at : control, text.trimEnd().length));
  if (reason.includes("maxDepth")) {
    return unreadableAt(line, "too-deep", `This is nested too deeply: the limit is ${MOST_DEPTH} levels.`);
  }
  if (control >= 0) return unreadableAt(line, "syntax", "This line holds a control character. Remove it.");
  const lines = text.split(/\r\n?|\n/, line).map((typed) => typed.slice(0, 500));
  // A slip on one line often trips the parser only on a later one.
  for (let back = 0; back < Math.min(line, 6); back++) {
    const typed = lines[line - 1 - back] ?? "";
    const slip = slips().find(({ form, reach }) => back <= reach && form.test(typed));
    if (slip) return unreadableAt(line - back, "syntax", slip.advice);
  }
  const advice = reason.includes("indentation")
    ? "Line it up with its neighbours, and close every quote and bracket before it."
    : "Check the quotes, brackets and commas here.";
  return unreadableAt(line, "syntax", `This line cannot be read as YAML or JSON: ${reason}. ${advice}`);
}

/** Common slips in typing, and how many lines later the parser may notice each. */
const slips = lazy(() => [
  { form: /^\s*\/[/*]/, reach: 2, advice: "A comment begins with #, and with nothing else." },
  { form: /^ *\t\s*[^\s"#{}[\]]/, reach: 0, advice: "This line is indented with a tab. Use spaces." },
  { form: /^\s*\p{L}[\p{L} -]*:[^\s:][^:]*$/u, reach: 1, advice: "This line needs a space after its colon." },
  {
    form: /^\s*\p{L}[\p{L} -]*: +(?:[^\s"'[{#][^#]*:(?:\s|$)|[@`%]|(?:"[^"]*"|'[^']*') *[^\s#,])/u,
    reach: 0,
    advice: "This text holds a colon, quote or sign that YAML takes as its own. Put all of the text in 'quotes'.",
  },
  {
    form: /^\s*\p{L}[\p{L} -]*: +(?:"[^"]*|'[^']*)$/u,
    reach: 5,
    advice: "This line opens a quote that is not closed.",
  },
  {
    form: /^\s*\p{L}[\p{L} -]*: +(?:\[[^\]]+|\{[^}]+)$/u,
    reach: 1,
    advice: "This line opens a bracket that is not closed.",
  },
  { form: /^\s*\p{L}[\p{L} -]*[ =]+\d+\s*$/u, reach: 1, advice: 'This line needs a colon, as in "name: value".' },
]);
