import { COLLECTION_STYLE, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml";
import { nameKey } from "../rules/names.ts";
import { type Failure, ok, type Path, type Problem, type Result } from "../rules/problem.ts";
import { shown } from "../rules/schema.ts";
import { lineAt, type PlacedProblem, unreadableAt } from "./place.ts";
import { eventsOf } from "./yaml-syntax.ts";

/** A value, and where it is in the text. */
export interface YamlNode {
  value: unknown;
  start: number;
  end: number;
  /** In a set of keys: this value's own key, and where that starts. */
  key?: string;
  keyStart?: number;
  children?: YamlNode[];
  /** Written in brackets. */
  isFlow?: boolean;
  /** How many values it holds, with aliases written out. */
  size: number;
}

export interface YamlTree {
  readonly text: string;
  readonly root: YamlNode;
}

const MOST_ALIASED = 100_000;

/**
 * Reads YAML or JSON, a tree for each document. A scalar becomes a number only if it would be written the same way
 * again, so `007` stays as it was typed. `numbers: "any"` takes `0.50` and `+1` as numbers too.
 */
export function readYaml(text: string, numbers: "exact" | "any" = "exact"): Result<YamlTree[]> {
  const events = eventsOf(text);
  if (!events.ok) return events;
  const trees: YamlTree[] = [];
  const anchors = new Map<string, YamlNode>();
  // In `name: &Co Ltd`, an anchor that no alias uses is the first word of the text.
  const idleAnchors = new Map<YamlNode, number>();
  const open: { node: YamlNode; anchor: string; key?: YamlNode }[] = [];
  let [cursor, aliased] = [0, 0];
  const failAt = (offset: number, code: string, message: string) => unreadableAt(lineAt(text, offset), code, message);

  function add(node: YamlNode, anchor: string): Failure | undefined {
    if (anchor) anchors.set(anchor, node);
    cursor = node.end;
    const parent = open.at(-1);
    if (!parent) return void (node.value !== null && trees.push({ text, root: node }));
    const { value, children = [] } = parent.node;
    if (Array.isArray(value)) value.push(node.value);
    else if (!parent.key) {
      parent.key = node;
      return node.children && failAt(node.start, "syntax", "A key must be plain text, with no brackets.");
    } else {
      const [key, at] = [String(parent.key.value ?? ""), parent.key.start];
      if (key === "__proto__") return failAt(at, "unknown-key", 'There is no key "__proto__". Remove it.');
      if (Object.hasOwn(Object(value), key)) {
        const first = lineAt(text, children.find((child) => child.key === key)?.keyStart ?? 0);
        const lines = `See line ${first} and line ${lineAt(text, at)}.`;
        return failAt(at, "duplicate", `${shown(key)} is given twice. Keep one of them. ${lines}`);
      }
      Object(value)[key] = node.value;
      node.key = key;
      node.keyStart = at;
      parent.key = undefined;
    }
    children.push(node);
    parent.node.size += node.size;
  }

  for (const event of events.value) {
    let failure: Failure | undefined;
    if (event.type === EVENT_ID.DOCUMENT) anchors.clear();
    else if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (!closed) continue;
      closed.node.end = closed.node.isFlow ? afterCloser(text, cursor) : cursor;
      failure = add(closed.node, closed.anchor);
    } else {
      const anchor = event.anchorStart < 0 ? "" : text.slice(event.anchorStart, event.anchorEnd);
      if (event.type === EVENT_ID.SCALAR) {
        const node = scalarNode(text, event, cursor, numbers);
        if (anchor) idleAnchors.set(node, event.anchorStart);
        failure = swallowedText(text, event, node) ?? add(node, anchor);
      } else if (event.type === EVENT_ID.ALIAS) {
        const [original, start] = [anchors.get(anchor), event.anchorStart - 1];
        if (!original) {
          const message = `The alias ${shown(`*${anchor}`)} names nothing above it. If it is text, put it in 'quotes'.`;
          return failAt(start, "alias", message);
        }
        idleAnchors.delete(original);
        const { value, size, children } = original;
        aliased += size;
        if (aliased > MOST_ALIASED) return failAt(start, "alias", "The aliases expand too far. Write the values out.");
        failure = add({ value, size, children, start, end: event.anchorEnd }, "");
      } else {
        const { start, type, style } = event;
        const value = type === EVENT_ID.SEQUENCE ? [] : {};
        const isFlow = style === COLLECTION_STYLE.FLOW && text[start] === (type === EVENT_ID.SEQUENCE ? "[" : "{");
        open.push({ node: { value, start, end: start, children: [], isFlow, size: 1 }, anchor });
        cursor = start;
      }
    }
    if (failure) return failure;
  }
  const [idle] = idleAnchors.values();
  return idle === undefined ? ok(trees) : failAt(idle, "syntax", takenByYaml("&"));
}

function scalarNode(text: string, event: ScalarEvent, cursor: number, numbers: "exact" | "any"): YamlNode {
  const { valueStart, valueEnd, style } = event;
  if (valueStart < 0) return { value: null, start: cursor, end: cursor, size: 1 };
  const typed = getScalarValue(text, event);
  const quote = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;
  const value = style === SCALAR_STYLE.PLAIN ? plainValue(typed, numbers) : typed;
  return { value, start: valueStart - quote, end: valueEnd + quote, size: 1 + (typed.length >> 6) };
}

/** YAML would silently drop the number of `Room #4` as a comment, and the first word of `!Kung guide` as a tag. */
function swallowedText(text: string, { style, tagStart }: ScalarEvent, { value, end }: YamlNode): Failure | undefined {
  const isTagged = tagStart >= 0 && text[tagStart + 1] !== "!";
  const isNumbered =
    style === SCALAR_STYLE.PLAIN && typeof value === "string" && /^ #\d/.test(text.slice(end, end + 3));
  if (!isTagged && !isNumbered) return undefined;
  const message = isTagged
    ? takenByYaml("!")
    : "YAML takes a # as the start of a comment. Put all of the text in 'quotes', or a space after the #.";
  return unreadableAt(lineAt(text, isTagged ? tagStart : end), "syntax", message);
}

function takenByYaml(sign: string): string {
  return `YAML takes a leading ${sign} as its own. Put all of the text in 'quotes'.`;
}

function plainValue(typed: string, numbers: "exact" | "any"): unknown {
  if (typed === "true" || typed === "false") return typed === "true";
  if (typed === "null" || typed === "~") return null;
  const number = Number(typed);
  if (!Number.isFinite(number)) return typed;
  const isNumber = String(number) === typed || (numbers === "any" && /^[-+]?(?!0\d)\d*\.?\d+$/.test(typed));
  return isNumber ? number : typed;
}

function afterCloser(text: string, from: number): number {
  let isComment = false;
  for (let at = from; at < text.length; at++) {
    const mark = text[at];
    if (mark === "#" || mark === "\n" || mark === "\r") isComment = mark === "#";
    else if (!isComment && (mark === "]" || mark === "}")) return at + 1;
  }
  return text.length;
}

/** The child that a step names. Paths may be in proper spelling, where the file has `STR` or `Hand-to-Hand`. */
export function childAt({ children = [], value }: YamlNode, step: string | number): YamlNode | undefined {
  if (Array.isArray(value) && typeof step === "number") return children[step];
  const wanted = nameKey(String(step));
  const spellingOf = (child: YamlNode): string => nameKey(child.key ?? (child.children ? "" : String(child.value)));
  return children.find(({ key }) => key === step) ?? children.find((child) => spellingOf(child) === wanted);
}

/** The line of the value at a path, or of the nearest one around it. */
export function lineOf({ text, root }: YamlTree, path: Path): number | undefined {
  let node = root;
  for (const step of path) {
    const wanted = nameKey(String(step));
    const isShort = ({ key = "" }: YamlNode): boolean => key.length > 2 && wanted.startsWith(nameKey(key));
    const child = childAt(node, step) ?? node.children?.find(isShort);
    if (!child) break;
    node = child;
  }
  return node === root ? undefined : lineAt(text, node.keyStart ?? node.start);
}

export function placed(tree: YamlTree, problem: Problem, file?: string): PlacedProblem {
  const line = lineOf(tree, problem.path);
  const others = problem.also?.flatMap((path) => lineOf(tree, path) ?? []) ?? [];
  const lines = [...new Set([...others, line ?? 0])].filter(Boolean).map((number) => `line ${number}`);
  const message = lines.length > 1 ? `${problem.message} See ${lines.join(" and ")}.` : problem.message;
  return { ...problem, message, file, line };
}

export function placedFailure(tree: YamlTree, failure: Failure, file?: string): Failure {
  const problems = failure.problems.map((problem) => placed(tree, problem, file));
  return { ...failure, problems: problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
