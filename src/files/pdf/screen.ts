import { isSame } from "../../rules/data.ts";
import { type Article, articlesOf, mostUsedFirst, referenceOf } from "../../rules/reference.ts";
import type { ExportOptions } from "../export.ts";
import { layoutsOf } from "../layouts.ts";
import type { Rules } from "../pack-file.ts";
import { articlePart } from "./article.ts";
import { MARGIN, type Pdf, Printing, paperSize, type Size, tightened } from "./document.ts";
import { type Frame, heightOf, type Mark, pagesIn, pour } from "./flow.ts";
import type { Part } from "./parts.ts";
import type { Pen } from "./pen.ts";
import { stripsOf } from "./strips.ts";
import { EYEBROW, fitted, SMALL } from "./type.ts";

const GUTTER = 16;
const BETWEEN = 9;
/** A table with more rows than this is a catalogue, and goes at the back in wider columns. */
const MOST_ROWS = 30;
const KEY =
  "Origins: published (the publisher's text), reported (second-hand), default (Setpiece's own figure), house (yours).";

/** Panels for the game master, on their sides: the rules that play leans on, and every house rule. */
export async function screenPdf(rules: Rules, options: ExportOptions): Promise<Pdf> {
  const { game, pack } = rules;
  const { width: height, height: width } = paperSize(options);
  const printing = new Printing(`${pack.title}: screen`, { width, height });
  const paper = await layoutsOf(game.id).paper();
  const articles = wantedArticles(rules, options);
  const isCatalogue = ({ figures }: Article): boolean => figures.some(({ rows }) => rows.length > MOST_ROWS);
  const front = [...paper.screenParts(pack), ...articles.filter((each) => !isCatalogue(each)).map(articlePart)];
  const back = articles.filter(isCatalogue).map(articlePart);
  const pen = await printing.pen(paper.look, [pack.title, front, back]);

  const panels = tightened(printing.size, (size) => packed(pen, front, size, 3));
  const sections = [panels, { marks: packed(pen, back, printing.size, 2), scale: 1 }];
  const pages = sections.reduce((sum, { marks }) => sum + pagesIn(marks), 0);
  const title = pack.title.toUpperCase();
  let number = 0;
  for (const { marks, scale } of sections) {
    function draw(): void {
      pen.text(title, MARGIN, MARGIN + 4, fitted(pen, title, { ...EYEBROW, size: 8 }, width / 3, 0));
      pen.text(`${KEY}   ${++number}/${pages}`, width / scale - MARGIN, MARGIN + 4, { ...SMALL, size: 6.5 }, "r");
    }
    printing.addPages([...Array.from({ length: pagesIn(marks) }, (_, page) => ({ page, draw })), ...marks], scale);
  }
  return printing.finish();
}

function wantedArticles({ game, pack }: Rules, { options }: ExportOptions): Article[] {
  const { mostUsed } = game.guide(pack);
  const [own, usual] = [pack, game.pack(pack.base)].map((each) => new Map<string, unknown>(Object.entries(each ?? {})));
  const wanted = articlesOf(referenceOf(game, pack, options)).filter(
    ({ key }) => mostUsed.includes(key) || !isSame(own?.get(key), usual?.get(key)),
  );
  return mostUsedFirst(wanted, game, pack);
}

/** Each part goes whole into the first column of the last page that has room, or else starts a new column. */
function packed(pen: Pen, parts: readonly Part[], size: Size, columns: number): Mark[] {
  const across = (size.width - 2 * MARGIN - (columns - 1) * GUTTER) / columns;
  const [top, bottom] = [MARGIN + 14, size.height - MARGIN];
  const frameAt = (column: number): Frame => {
    const x = MARGIN + (column % columns) * (across + GUTTER);
    return { page: Math.floor(column / columns), x, top, bottom };
  };
  const filled: number[] = [];
  return parts.flatMap((part) => {
    const strips = stripsOf(pen, part, across);
    const needed = heightOf(strips);
    const last = Math.max(0, filled.length - 1);
    const roomy = filled.findIndex((y, column) => column >= last - (last % columns) && y + needed <= bottom);
    // What no column can hold starts where the last ends.
    const first = roomy >= 0 ? roomy : needed > bottom - top ? last : filled.length;
    const poured = pour(strips, (at) => frameAt(first + at), filled[first]);
    for (let at = 0; at <= poured.frame; at++) filled[first + at] = at < poured.frame ? bottom : poured.y + BETWEEN;
    return poured.marks;
  });
}
