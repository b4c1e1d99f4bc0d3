import { personaOf } from "../../rules/game.ts";
import type { Subject } from "../character-file.ts";
import type { ExportOptions } from "../export.ts";
import { layoutsOf } from "../layouts.ts";
import type { Printing } from "./document.ts";
import type { Paper } from "./parts.ts";
import type { Pen } from "./pen.ts";

/** A character, ready to be laid out. */
export interface Sitter<Parts> {
  readonly name: string;
  readonly headline: string;
  readonly concept: string;
  /** The title of their rules. */
  readonly rules: string;
  readonly isDraft: boolean;
  readonly parts: Parts;
  readonly pen: Pen;
}

export async function sitterOf<Parts>(
  { game, pack, dossier }: Subject,
  { options }: ExportOptions,
  printing: Printing,
  partsOf: (paper: Paper) => (...given: Parameters<Paper["sheetParts"]>) => Parts,
): Promise<Sitter<Parts>> {
  const paper = await layoutsOf(game.id).paper();
  const persona = personaOf(game, dossier);
  const sheet = game.sheet(persona, pack, options);
  const content = {
    // A blank is left for the pencil.
    name: dossier.choices.name.trim(),
    headline: sheet.headline,
    concept: dossier.choices.concept?.trim() ?? "",
    rules: pack.title,
    isDraft: !sheet.legal,
    parts: partsOf(paper)(sheet, pack, persona),
  };
  return { ...content, pen: await printing.pen(paper.look, content) };
}
