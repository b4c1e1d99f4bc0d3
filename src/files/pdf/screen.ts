import { type Article, articlesOf, mostUsedFirst, referenceOf } from "../../rules/reference.ts";
import type { ExportOptions } from "../export.ts";
import { layoutsOf } from "../layouts.ts";
import type { Rules } from "../pack-file.ts";
import { articlePart } from "./article.ts";
import { MARGIN, type Pdf, Printing, paperSize } from "./document.ts";
import { type Frame, heightOf, type Mark, pour, type Strip } from "./flow.ts";
import { stripsOf } from "./strips.ts";
import { EYEBROW, fitted, SMALL } from "./type.ts";

const COLUMNS = 3;
const GUTTER = 16;
const BETWEEN = 9;
const KEY =
  "Origins: published (the publisher's text), reported (second-hand), default (Setpiece's own figure), house (yours).";

/** Panels for the game master, on their sides: the rules that play leans on, and every house rule. */
export async function screenPdf({ game, pack }: Rules, options: ExportOptions): Promise<Pdf> {
  const { width: height, height: width } = paperSize(options);
  const printing = new Printing(`${pack.title}: screen`, { width, height });
  const paper = await layoutsOf(game.id).paper();
  const { mostUsed } = game.guide(pack);
  const articles = articlesOf(referenceOf(game, pack, options.options)).filter(
    (article) => mostUsed.includes(article.key) || isHouse(article),
  );
  const parts = [...paper.screenParts(pack), ...mostUsedFirst(articles, game, pack).map(articlePart)];
  const pen = await printing.pen(paper.look, [pack.title, parts]);

  const across = (width - 2 * MARGIN - (COLUMNS - 1) * GUTTER) / COLUMNS;
  const frameAt = (column: number): Frame => ({
    page: Math.floor(column / COLUMNS),
    x: MARGIN + (column % COLUMNS) * (across + GUTTER),
    top: MARGIN + 14,
    bottom: height - MARGIN,
  });
  const { marks, columns } = packed(
    parts.map((part) => stripsOf(pen, part, across)),
    frameAt,
  );
  const pages = Math.ceil(columns / COLUMNS);
  const title = pack.title.toUpperCase();
  const heads = Array.from({ length: pages }, (_, page): Mark => {
    function draw(): void {
      pen.text(title, MARGIN, MARGIN + 4, fitted(pen, title, { ...EYEBROW, size: 8, spacing: 0.5 }, across, 0));
      pen.text(`${KEY}   ${page + 1}/${pages}`, width - MARGIN, MARGIN + 4, { ...SMALL, size: 6.5 }, "r");
    }
    return { page, draw };
  });
  printing.addPages([...heads, ...marks]);
  return printing.finish();
}

function isHouse({ origin, figures }: Article): boolean {
  return origin === "house" || figures.some(({ rows }) => rows.some((row) => row.origin === "house"));
}

/** Each section goes whole into one of the last two columns, or else starts a new one. */
function packed(sections: readonly Strip[][], frameAt: (column: number) => Frame): { marks: Mark[]; columns: number } {
  const { top, bottom } = frameAt(0);
  const filled: number[] = [];
  const marks = sections.flatMap((strips) => {
    const needed = heightOf(strips);
    const roomy = filled.findIndex((y, column) => column >= filled.length - 2 && y + needed <= bottom);
    // What no column can hold starts where the last ends.
    const first = roomy >= 0 ? roomy : needed > bottom - top ? Math.max(0, filled.length - 1) : filled.length;
    const poured = pour(strips, (at) => frameAt(first + at), filled[first]);
    for (let at = 0; at <= poured.frame; at++) filled[first + at] = at < poured.frame ? bottom : poured.y + BETWEEN;
    return poured.marks;
  });
  return { marks, columns: filled.length };
}
