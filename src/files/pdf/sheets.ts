import { nameOf } from "../../rules/character.ts";
import type { Subject } from "../character-file.ts";
import type { ExportOptions } from "../export.ts";
import { layoutsOf } from "../layouts.ts";
import { MARGIN, type Pdf, Printing, paperSize, type Size, tightened } from "./document.ts";
import { type Frame, gap, type Mark, type Poured, pagesIn, pour, type Strip } from "./flow.ts";
import { fontsFor } from "./fonts.ts";
import type { SheetParts } from "./parts.ts";
import { type Sitter, sitterOf } from "./sitter.ts";
import { stacked } from "./strips.ts";
import { EYEBROW, fitted, paragraph, SMALL, TEXT, titleStrips } from "./type.ts";

const SIDE = 152;
const GUTTER = 15;
const ORNAMENT = 150;
const RULED_LINE = 15;

/** A sheet for each character, each from the top of a page. */
export async function sheetsPdf(subjects: readonly [Subject, ...Subject[]], options: ExportOptions): Promise<Pdf> {
  const printing = new Printing(subjects.length > 1 ? "The party" : nameOf(subjects[0].dossier), paperSize(options));
  for (const subject of subjects) {
    const sitter = await sitterOf(subject, options, printing, (paper) => paper.sheetParts);
    const { marks, scale } = tightened(printing.size, (size) => laidOut(sitter, size));
    printing.addPages(marks, scale);
  }
  return printing.finish();
}

/** Loads what a game's sheets need, ahead of the first. */
export async function prepareSheets(game: string): Promise<void> {
  const { look } = await layoutsOf(game).paper();
  await Promise.all(Object.values(look.faces).map((face) => fontsFor(face, [])));
}

function laidOut(sitter: Sitter<SheetParts>, size: Size): Mark[] {
  const { pen, parts } = sitter;
  const width = size.width - 2 * MARGIN;
  const bottom = size.height - MARGIN - 6;
  const frameAt = (x: number, page: number): Frame => ({ page, x, top: MARGIN, bottom });
  const top = pour([...heading(sitter, width), ...stacked(pen, parts.top, width, 0), gap(11)], (page) =>
    frameAt(MARGIN, page),
  );
  const columns = [
    { x: MARGIN, across: width - SIDE - GUTTER, own: parts.main },
    { x: MARGIN + width - SIDE, across: SIDE, own: parts.side },
  ].map(({ x, across, own }) => {
    const poured = pour(stacked(pen, own, across), (index) => frameAt(x, top.frame + index), top.y);
    const last = frameAt(x, top.frame + poured.frame);
    return [...poured.marks, ...ruledSpace(sitter, poured, last, across)];
  });
  const marks = [...top.marks, ...columns.flat()];
  const pages = pagesIn(marks);
  return [...marks, ...Array.from({ length: pages }, (_, page) => footer(sitter, size, page, pages))];
}

function heading({ pen, name, headline, concept, rules, isDraft }: Sitter<SheetParts>, width: number): Strip[] {
  const room = width - ORNAMENT - 8;
  const ornament: Strip = {
    height: 0,
    draw(x, y) {
      for (const stroke of pen.look.ornament) pen.stroke(stroke, x + width - ORNAMENT, y);
    },
  };
  return [
    ornament,
    ...paragraph(pen, `${rules}${isDraft ? " · draft" : ""}`.toUpperCase(), EYEBROW, room),
    gap(2),
    ...paragraph(pen, name, fitted(pen, name, { face: "display", size: 27 }, room, 16), room),
    ...paragraph(pen, [headline, concept].filter(Boolean).join(". "), { ...TEXT, size: 9.5, colour: "muted" }, room),
    gap(9),
  ];
}

/** Lines to write on, in whatever room a column has left. */
function ruledSpace({ pen }: Sitter<SheetParts>, { y }: Poured, frame: Frame, width: number): Mark[] {
  const title = [gap(10), ...titleStrips(pen, width === SIDE ? "Tally" : "Notes in play", "", width)];
  const count = Math.floor((frame.bottom - y - 30) / RULED_LINE);
  if (count < 2) return [];
  const line: Strip = { height: RULED_LINE, draw: (x, top) => pen.rule(x, top + RULED_LINE - 2, width) };
  return pour([...title, ...new Array<Strip>(count).fill(line)], () => frame, y).marks;
}

function footer({ pen, name }: Sitter<SheetParts>, { width, height }: Size, page: number, pages: number): Mark {
  function draw(): void {
    const y = height - MARGIN + 6;
    pen.text("SETPIECE", MARGIN, y, { ...EYEBROW, size: 5.5, colour: "muted" });
    const place = `${name} ${page + 1}/${pages}`;
    if (pages > 1) pen.text(place, width - MARGIN, y, fitted(pen, place, SMALL, width * 0.7, 0), "r");
  }
  return { page, draw };
}
