import type { Subject } from "../character-file.ts";
import type { ExportOptions } from "../export.ts";
import { MARGIN, type Pdf, Printing, paperSize } from "./document.ts";
import { type Frame, gap, type Mark, pour, type Strip } from "./flow.ts";
import type { Part } from "./parts.ts";
import { type Sitter, sitterOf } from "./sitter.ts";
import { stacked } from "./strips.ts";
import { fitted, paragraph, SMALL } from "./type.ts";

const ACROSS = 2;
const DOWN = 3;
const PADDING = 11;

/** Six cards to a page. A character who fills one goes on to the next. */
export async function cardsPdf(subjects: readonly Subject[], options: ExportOptions): Promise<Pdf> {
  const printing = new Printing("Cards", paperSize(options));
  const width = (printing.size.width - 2 * MARGIN) / ACROSS;
  const height = (printing.size.height - 2 * MARGIN) / DOWN;
  function frameAt(card: number): Frame {
    const top = MARGIN + (Math.floor(card / ACROSS) % DOWN) * height + PADDING;
    const x = MARGIN + (card % ACROSS) * width + PADDING;
    return { page: Math.floor(card / (ACROSS * DOWN)), x, top, bottom: top + height - 2 * PADDING };
  }
  const marks: Mark[][] = [];
  let next = 0;
  for (const subject of subjects) {
    const sitter = await sitterOf(subject, options, printing, (paper) => paper.cardParts);
    const { pen, name } = sitter;
    const room = width - 2 * PADDING;
    const poured = pour([...heading(sitter, room), ...stacked(pen, sitter.parts, room, 5)], (at) => {
      const frame = frameAt(next + at);
      return at === 0 ? frame : { ...frame, top: frame.top + 12 };
    });
    const edges = Array.from({ length: poured.frame + 1 }, (_, at): Mark => {
      const { page, x, top } = frameAt(next + at);
      function draw(): void {
        pen.box(x - PADDING, top - PADDING, width, height, "line", 0.7);
        const again = `${name}, continued`;
        if (at > 0) pen.text(again, x, top + 6, fitted(pen, again, { ...SMALL, colour: "accent" }, room, 0));
      }
      return { page, draw };
    });
    marks.push(edges, poured.marks);
    next += poured.frame + 1;
  }
  printing.addPages(marks.flat());
  return printing.finish();
}

function heading({ pen, name, headline, concept }: Sitter<Part[]>, width: number): Strip[] {
  return [
    { height: 4, draw: (x, y) => pen.rule(x, y, 24, "accent", 2) },
    ...paragraph(pen, name, fitted(pen, name, { face: "display", size: 14 }, width, 10), width),
    ...paragraph(pen, [headline, concept].filter(Boolean).join(". "), SMALL, width),
    gap(4),
  ];
}
