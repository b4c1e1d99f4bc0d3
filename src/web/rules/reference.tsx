import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ORIGINS } from "../../rules/origin.ts";
import { type Article, articlesOf, type Chapter, search } from "../../rules/reference.ts";
import { count } from "../../rules/words.ts";
import { Button, classes, Empty, TextField } from "../parts/parts.ts";
import { hrefTo } from "../seat/seat.ts";
import { ArticleBody, RuleOrigin } from "./article.tsx";

const MOST_FOUND = 12;

/** The contents, and beside them the chapter of the rule that `anchor` names. A phone shows one or the other. */
export function Reference({ chapters, anchor }: { chapters: readonly Chapter[]; anchor?: string }): VNode {
  const [typed, setTyped] = useState("");
  const wanted = articlesOf(chapters).find((article) => encodeURIComponent(article.anchor) === anchor);
  const chapter = chapters.find(({ articles }) => wanted && articles.includes(wanted)) ?? chapters[0];
  const found = typed.trim() ? search(articlesOf(chapters), typed) : undefined;
  const text = useRef<HTMLDivElement>(null);
  function look(words: string): void {
    setTyped(words);
    // What is found begins at the top, however far down the reader was.
    if ((text.current?.getBoundingClientRect().top ?? 0) < 0) text.current?.scrollIntoView();
  }
  return (
    <div class={classes("reference", wanted && "is-reading", found && "is-searching")}>
      <div class="reference-search no-print">
        {wanted && (
          <Button
            class="reference-back"
            icon={ArrowLeft}
            label="Contents"
            href={hrefTo("rules")}
            onClick={() => setTyped("")}
          />
        )}
        <TextField
          label="Search the rules"
          hideLabel
          placeholder="Search the rules"
          inputMode="search"
          value={typed}
          onInput={look}
        />
      </div>
      <nav class="reference-contents no-print" aria-label="Contents">
        {chapters.map(({ title, articles }) => (
          <div key={title}>
            <h2 class="eyebrow">{title}</h2>
            <ul>
              {articles.map((article) => (
                <li key={article.key}>
                  <a
                    href={hrefTo("rules", "read", article.anchor)}
                    aria-current={article === wanted || undefined}
                    onClick={() => setTyped("")}
                  >
                    {article.title}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>
      <div class="reference-text stack" ref={text}>
        <div class="section-head">
          <h2 aria-live="polite">{found ? `${count(found.length, "rule")} found` : chapter?.title}</h2>
        </div>
        {found?.length === 0 && <Empty text={`No rule mentions "${typed.trim()}".`} />}
        {(found?.slice(0, MOST_FOUND) ?? chapter?.articles)?.map((article) => (
          <Shown key={article.key} article={article} isWanted={!found && article === wanted} />
        ))}
        {found && found.length > MOST_FOUND && <p class="muted">Add a word to see the rest.</p>}
        <dl class="rule-legend small muted">
          {Object.entries(ORIGINS).map(([origin, meaning]) => (
            <div key={origin}>
              <dt>{origin}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function Shown({ article, isWanted }: { article: Article; isWanted: boolean }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A search that is being cleared keeps the keyboard.
    if (!isWanted || document.activeElement?.matches("input")) return;
    heading.current?.scrollIntoView();
    heading.current?.focus({ preventScroll: true });
  }, [isWanted]);
  return (
    <article class={classes("card stack rule", isWanted && "wanted")}>
      <div class="cluster spread">
        <h3 class="display" ref={heading} tabIndex={-1}>
          {article.title}
        </h3>
        <RuleOrigin article={article} />
      </div>
      <ArticleBody article={article} />
    </article>
  );
}
