import { BookCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isRecord, patched, valueAt } from "../../rules/data.ts";
import { builtInUnder, housePlaces } from "../../rules/house-rules.ts";
import type { Origin } from "../../rules/origin.ts";
import type { Path } from "../../rules/problem.ts";
import { type Article, articlesOf, type Chapter, mostUsedFirst, referenceOf } from "../../rules/reference.ts";
import { Button, Meter, Tag } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { ArticleBody, RuleOrigin } from "./article.tsx";

function isDoubtful(origin: Origin | undefined): boolean {
  return origin === "reported" || origin === "default";
}

/** The parts of a rule that are second-hand or our own: the rule itself, and any entry with an origin of its own. */
function doubts({ key, origin, figures }: Article): Path[] {
  const rows = figures.flatMap((part) => part.rows.filter((row) => isDoubtful(row.origin)));
  return [...(isDoubtful(origin) ? [[key]] : []), ...rows.map(({ path }) => path)];
}

export function CheckBook({ chapters }: { chapters: readonly Chapter[] }): VNode {
  const { game, view } = useTable();
  // The built-in rules decide what is listed, so a rule keeps its place once it has been checked.
  const listed = useMemo(() => {
    const unchecked = articlesOf(referenceOf(game, builtInUnder(game, view.pack)));
    return new Set(unchecked.filter((article) => doubts(article).length > 0).map(({ key }) => key));
  }, [game]);
  const articles = mostUsedFirst(articlesOf(chapters), game, view.pack).filter(({ key }) => listed.has(key));
  const builtIn = builtInUnder(game, view.pack);
  const corrections = housePlaces(game, view.pack).filter(
    (at) => at.at(-1) !== "origin" && valueAt(builtIn, at) !== undefined,
  );
  const isCorrected = ({ key }: Article): boolean => corrections.some(([rule]) => rule === key);
  const isDone = (article: Article): boolean =>
    isCorrected(article) || (article.origin === "published" && doubts(article).length === 0);
  const [open, setOpen] = useState(() => articles.find((article) => !isDone(article))?.key);
  const list = useRef<HTMLOListElement>(null);
  // "My book agrees" goes when it is tapped, so the keyboard moves on to the next rule.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      list.current?.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
  }, [open]);
  const done = articles.filter(isDone).length;

  const isAdded = (path: Path): boolean =>
    typeof path.at(-1) === "string" && isRecord(valueAt(view.pack, path)) && valueAt(builtIn, path) === undefined;

  async function agree(article: Article): Promise<void> {
    const marks = [[article.key], ...doubts(article)].map((path) => ({
      path: [...path, "origin"],
      value: "published",
    }));
    // An entry that the group added is in nobody's book, so it must not take the rule's new origin.
    const own = article.figures
      .flatMap(({ rows }) => rows)
      .filter(({ path, heading, origin }) => heading && !origin && isAdded(path))
      .map(({ path }) => ({ path: [...path, "origin"], value: "house" }));
    const sent = await send({ type: "change-rules", changes: patched({}, [...marks, ...own]) }, { toast: true });
    if (sent.ok) setOpen(articles.slice(articles.indexOf(article) + 1).find((next) => !isDone(next))?.key);
  }

  return (
    <div class="stack rule-check">
      <div class="section-head">
        <h2>Check against your book</h2>
      </div>
      <p class="prose">
        No rulebook was read to make Setpiece, so these rules are second-hand or its own. The most used come first. If
        your book differs, tap the figure and correct it: that becomes a house rule for this campaign.
      </p>
      <Meter label="Checked" spent={done} budget={articles.length} text={`${done} of ${articles.length}`} />
      <ol ref={list}>
        {articles.map((article) => (
          <li key={article.key}>
            <h3>
              <button
                type="button"
                class="row-main"
                aria-expanded={open === article.key}
                onClick={() => setOpen(open === article.key ? undefined : article.key)}
              >
                <span class="row-text">{article.title}</span>{" "}
                {isDone(article) ? (
                  <Tag>{isCorrected(article) ? "corrected" : "checked"}</Tag>
                ) : article.origin === "published" ? (
                  <Tag tone="accent">some entries</Tag>
                ) : (
                  <RuleOrigin article={article} />
                )}
              </button>
            </h3>
            {open === article.key && (
              <div class="card stack rule">
                <ArticleBody article={article}>
                  {!isDone(article) && (
                    <Button icon={BookCheck} onClick={() => agree(article)}>
                      My book agrees
                    </Button>
                  )}
                </ArticleBody>
              </div>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
