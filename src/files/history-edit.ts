import type { HistoryEntry } from "../rules/character.ts";
import { isSame } from "../rules/data.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { characterTrees } from "./character-file.ts";
import { historyYaml } from "./character-text.ts";
import { isLargerThan, MOST_BYTES } from "./limits.ts";
import { childAt, type YamlNode, type YamlTree } from "./yaml-tree.ts";

// Both edits splice the text, so that comments, order, quotes and line ends all stay as they were typed.

/** The file's text with one more entry in its `history`. */
export function withEntry(tree: YamlTree, entry: HistoryEntry): Result<string> {
  const text = tree.root.isFlow || hasBracketedEntries(tree) ? addedInBrackets(tree, entry) : addedInLines(tree, entry);
  if (!isLargerThan(text, MOST_BYTES))
    return proved(tree, text, [...entriesOf(tree), JSON.parse(JSON.stringify(entry))]);
  return unreadable("too-large", "One more entry would take this file past the limit of 2 MB. Nothing was changed.");
}

/** The file's text without the last entry of its `history`. */
export function withoutLastEntry(tree: YamlTree): Result<string> {
  const { text, root } = tree;
  const list = childAt(root, "history");
  const [last, before] = [list?.children?.at(-1), list?.children?.at(-2)];
  if (!list || !last) return ok(text);
  const keyStart = list.keyStart ?? list.start;
  let shorter: string;
  if (list.isFlow) {
    const neighbour = root.children?.[root.children.indexOf(list) - 1];
    if (before) shorter = spliced(text, before.end, last.end, "");
    else if (root.isFlow && neighbour) shorter = spliced(text, neighbour.end, list.end, "");
    else shorter = spliced(text, list.start, list.end, "[]");
  } else {
    const from = breakBefore(text, text.lastIndexOf("-", last.start - 1));
    // A bare `history:` goes with its last entry. One with a comment stays.
    const isBare = !before && /^[^\s#]+$/.test(text.slice(keyStart, from).trim());
    shorter = spliced(text, isBare ? breakBefore(text, keyStart) : from, lineEnd(text, last.end), "");
  }
  return proved(tree, shorter, entriesOf(tree).slice(0, -1));
}

function hasBracketedEntries({ root }: YamlTree): boolean {
  const list = childAt(root, "history");
  return list?.isFlow === true && list.size > 1;
}

function addedInLines({ text, root }: YamlTree, entry: HistoryEntry): string {
  const eol = lineBreakOf(text);
  const list = childAt(root, "history");
  const margin = " ".repeat(columnOf(text, root.start));
  const indent = list?.children?.length ? " ".repeat(columnOf(text, list.start)) : `${margin}  `;
  const lines = historyYaml([entry]).trimEnd().split("\n");
  const added = lines.map((line) => eol + indent + line).join("");
  if (!list) return inserted(text, documentEnd(text, root), `${eol}${margin}history:${added}`);
  const grown = inserted(text, lineEnd(text, list.end), added);
  return list.children?.length ? grown : spliced(grown, list.start, list.end, "");
}

function addedInBrackets({ text, root }: YamlTree, entry: HistoryEntry): string {
  const json = JSON.stringify(entry);
  const list = childAt(root, "history");
  const last = list?.children?.at(-1);
  if (last) return inserted(text, last.end, `,${gapBefore(text, last.start)}${json}`);
  const lastKey = root.children?.at(-1) ?? root;
  const gap = gapBefore(text, (list ?? lastKey).keyStart ?? 0);
  const entries = gap === " " ? `[${json}]` : `[${gap}${gap.replace(/[\r\n]/g, "")}${json}${gap}]`;
  return list
    ? spliced(text, list.start, list.end, entries)
    : inserted(text, lastKey.end, `,${gap}"history": ${entries}`);
}

/** Reads the new text back, so that no unusual layout can cost anyone a part of their file. */
function proved(before: YamlTree, text: string, history: readonly unknown[]): Result<string> {
  const trees = characterTrees(text);
  const after = trees.ok && trees.value.length === 1 ? trees.value[0] : undefined;
  if (after && isSame(entriesOf(after), history) && isSame(choicesOf(after), choicesOf(before))) return ok(text);
  const message = "The history cannot be changed as it is laid out. Write it as a plain list, at the end of the file.";
  return unreadable("layout", message, ["history"]);
}

function entriesOf({ root }: YamlTree): unknown[] {
  return childAt(root, "history")?.children?.map(({ value }) => value) ?? [];
}

function choicesOf({ root }: YamlTree): unknown[] {
  const list = childAt(root, "history");
  return root.children?.filter((child) => child !== list).map(({ key, value }) => [key, value]) ?? [];
}

function spliced(text: string, from: number, to: number, part: string): string {
  return text.slice(0, from) + part + text.slice(to);
}

function inserted(text: string, at: number, part: string): string {
  return spliced(text, at, at, part);
}

function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

function lineStart(text: string, at: number): number {
  let start = at;
  while (start > 0 && !"\r\n\ufeff".includes(text.charAt(start - 1))) start--;
  return start;
}

function columnOf(text: string, at: number): number {
  return at - lineStart(text, at);
}

/** Where the line break before this line starts. */
function breakBefore(text: string, at: number): number {
  const start = lineStart(text, at);
  return start - (/\r?\n$|\r$/.exec(text.slice(Math.max(0, start - 2), start))?.[0].length ?? 0);
}

/** The end of the line on which a value ends. A block of text ends just past its last line break. */
function lineEnd(text: string, end: number): number {
  if (lineStart(text, end) === end) return breakBefore(text, end);
  const rest = text.slice(end).search(/[\r\n]/);
  return rest < 0 ? text.length : end + rest;
}

/** Past any closing comments, and before a mark that ends the document. */
function documentEnd(text: string, root: YamlNode): number {
  const from = lineEnd(text, root.end);
  const mark = text.slice(from).search(/(\r\n?|\n)(\.\.\.|---)/);
  return mark < 0 ? lineEnd(text, text.length) : from + mark;
}

/** What sets a neighbour of the value at this place apart: a new line with the same indent, or a space. */
function gapBefore(text: string, at: number): string {
  const before = text.slice(lineStart(text, at), at);
  return before.trim() === "" && at > before.length ? lineBreakOf(text) + before : " ";
}
