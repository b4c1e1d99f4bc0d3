import { isRecord, valueAt } from "./data.ts";
import { figuresOf, figureText } from "./figures.ts";
import type { Game } from "./game.ts";
import { type Guide, labelOf, reworded } from "./guide.ts";
import type { Place } from "./house-rules.ts";
import type { Pack } from "./pack.ts";

/** One difference between two packs, in words: "Weapons, Knife, DPV" and "0.2 → 0.3". */
export function describePlace(game: Game, from: Pack, to: Pack, place: Place): { what: string; how: string } {
  const guide = game.guide(to);
  const [rule = "", ...steps] = place;
  const title = reworded(guide, String(valueAt(to, [rule, "title"])));
  const names = steps.flatMap((step, at) => {
    const own = valueAt(to, [...place.slice(0, at + 2), "title"]);
    return step === "list" || step === "rows" ? [] : [typeof own === "string" ? own : labelOf(guide, rule, step)];
  });
  const [was, is] = [valueAt(from, place), valueAt(to, place)];
  const isProse = steps.at(-1) === "text" && typeof is === "string";
  const whole = isProse ? `now reads "${is}"` : `${figureText(was, rule, guide)} → ${figureText(is, rule, guide)}`;
  const within = Array.isArray(was) && Array.isArray(is) ? listChanges(was, is, place, guide).join("; ") : "";
  const isEntry = isRecord(was ?? is) && (!was || !is);
  return { what: [title, ...names].join(", "), how: isEntry ? (is ? "added" : "removed") : within || whole };
}

/** A list is replaced whole, and a reader wants only what differs in it. */
function listChanges(was: unknown[], is: unknown[], place: Place, guide: Guide): string[] {
  if (was.length !== is.length) {
    if (![...was, ...is].every((item) => typeof item === "string")) return [];
    const [gained, lost] = [is.filter((name) => !was.includes(name)), was.filter((name) => !is.includes(name))];
    return [...gained.map((name) => `with ${name}`), ...lost.map((name) => `without ${name}`)];
  }
  const cellsOf = (list: unknown[]) =>
    figuresOf(place[0] ?? "", { [place.at(-1) ?? ""]: list }, guide).flatMap(({ rows }) =>
      rows.flatMap(({ heading, cells }) => cells.map((cell) => ({ ...cell, heading }))),
    );
  const [before, after] = [cellsOf(was), cellsOf(is)];
  if (before.length !== after.length || after.length < 2) return [];
  return after
    .flatMap(({ heading, label, text = "none" }, at) => {
      const old = before[at];
      if (old?.heading !== heading) return [`${old?.heading} → ${heading}`];
      const { text: had = "none" } = old;
      return had === text ? [] : [`${[heading, label ?? old.label].filter(Boolean).join(", ")} ${had} → ${text}`];
    })
    .filter((line, at, lines) => lines.indexOf(line) === at);
}
