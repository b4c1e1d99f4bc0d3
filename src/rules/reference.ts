import type { Options } from "./campaign.ts";
import { isRecord } from "./data.ts";
import { type Figures, figuresOf } from "./figures.ts";
import type { Game } from "./game.ts";
import { reworded } from "./guide.ts";
import { nameKey } from "./names.ts";
import { anchorOf, isRule, type Rule } from "./origin.ts";
import type { Pack } from "./pack.ts";

/** One rule of a pack, ready to be shown: its words in the pack's vocabulary, and its figures laid out. */
export interface Article extends Rule {
  readonly key: string;
  /** What an explanation links to. */
  readonly anchor: string;
  readonly figures: readonly Figures[];
}

export interface Chapter {
  readonly title: string;
  readonly articles: readonly Article[];
}

/** Every rule of a pack, less those that `options` switch off. */
export function referenceOf(game: Game, pack: Pack, options: Options = {}): Chapter[] {
  const guide = game.guide(pack);
  const unused = game.options.flatMap(({ key, rules = [] }) => (options[key] === false ? rules : []));
  const chapters: { title: string; articles: Article[] }[] = [];
  // The built-in pack gives the order, which a campaign's copy may have lost.
  for (const [key, rule] of Object.entries<unknown>({ ...game.pack(pack.base), ...pack })) {
    if (!isRecord(rule) || !isRule(rule)) continue;
    const begun = guide.chapters.find(({ from }) => from === key);
    if (begun || chapters.length === 0) chapters.push({ title: begun?.title ?? pack.title, articles: [] });
    if (unused.includes(key)) continue;
    const { title, text, origin, ...figures } = rule;
    chapters.at(-1)?.articles.push({
      key,
      anchor: anchorOf(rule),
      title: reworded(guide, title),
      text: reworded(guide, text),
      origin,
      figures: figuresOf(key, figures, guide),
    });
  }
  return chapters;
}

export function articlesOf(chapters: readonly Chapter[]): Article[] {
  return chapters.flatMap(({ articles }) => articles);
}

/** The rules that play leans on come first. */
export function mostUsedFirst(articles: readonly Article[], game: Game, pack: Pack): Article[] {
  const { mostUsed } = game.guide(pack);
  const place = ({ key }: Article): number => (mostUsed.includes(key) ? mostUsed.indexOf(key) : mostUsed.length);
  return articles.toSorted((first, second) => place(first) - place(second));
}

/** The rules that hold every word, first those with it in their title or a row's name. One found by its rows keeps only those. */
export function search(articles: readonly Article[], typed: string): Article[] {
  const words = typed.split(/\s+/).map(nameKey).filter(Boolean);
  const holds = (...texts: readonly string[]): boolean => {
    const all = texts.map(nameKey).join(" ");
    return words.every((word) => all.includes(word));
  };
  const titled = articles.filter(({ title }) => holds(title));
  const others = articles.flatMap((article): Article[] => {
    if (titled.includes(article)) return [];
    const { title, text } = article;
    if (holds(title, text)) return [article];
    const figures = article.figures.flatMap((part) => {
      const rows = part.rows.filter(({ heading, cells }) =>
        holds(title, part.title ?? "", heading, ...cells.flatMap((cell) => (cell ? [cell.label, cell.text] : []))),
      );
      return rows.length > 0 ? [{ ...part, rows }] : [];
    });
    return figures.length > 0 ? [{ ...article, figures }] : [];
  });
  const isNamed = ({ figures }: Article): number =>
    Number(figures.some(({ rows }) => rows.some(({ heading }) => holds(heading))));
  return [...titled, ...others.sort((first, second) => isNamed(second) - isNamed(first))];
}
