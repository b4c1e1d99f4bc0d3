import { Columns3, FileText, LayoutGrid } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ExportOptions, FORMATS, type Format } from "../../files/export.ts";
import { fileStem } from "../../files/file-name.ts";
import type { Character } from "../../rules/character.ts";
import { count } from "../../rules/words.ts";
import { download } from "../download.ts";
import { Dialog, Row, Rows, Segmented, showProblems, toast } from "../parts/parts.ts";
import { preference } from "../preference.ts";
import { useTable } from "../seat/seat.ts";
import { save } from "./save.ts";
import { subjectsOf } from "./subjects.ts";

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "US Letter" },
] as const;

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const paper = preference<"a4" | "letter">("paper", usesLetter ? ["letter", "a4"] : ["a4", "letter"]);

interface PrintProps {
  /** Left out, it offers all that the table has. */
  readonly character?: Character;
  readonly eyebrow: string;
  onClose(): void;
}

export function PrintDialog({ character, eyebrow, onClose }: PrintProps): VNode {
  const table = useTable();
  const { game, view, words, isGm, seat } = table;
  const [isBusy, setBusy] = useState(false);
  const options: ExportOptions = { paper: paper.value, options: view.settings.options };
  const mine = character ? [character] : Object.values(view.characters).filter((each) => isGm || each.seat === seat.id);
  const party = character ? mine : mine.filter(({ choices }) => !choices.npc);
  const opponents = character ? mine : mine.filter(({ choices }) => choices.npc);

  // Fetched while the paper is being chosen. If that fails, printing tries again and says so.
  useEffect(() => {
    import("../../files/pdf/sheets.ts").then(({ prepareSheets }) => prepareSheets(game.id)).catch(() => {});
  }, []);

  async function run(work: () => Promise<void>): Promise<void> {
    setBusy(true);
    await work().catch((error) => toast(`The PDF could not be made. (${error})`, { problem: true }));
    onClose();
  }

  async function print(characters: readonly Character[], format: Format): Promise<void> {
    const subjects = await subjectsOf(table, characters);
    if (!subjects.ok) return showProblems(subjects);
    await save(subjects.value, format, view.settings.name, undefined, options);
  }

  async function printScreen(): Promise<void> {
    const { screenPdf } = await import("../../files/pdf/screen.ts");
    const { content, notes = [] } = await screenPdf({ game, pack: view.pack }, options);
    const name = `${fileStem(view.settings.name)}.screen.pdf`;
    download(name, new Blob([content.slice()]));
    toast([`Saved ${name}.`, ...notes].join(" "));
  }

  function choose(size: "a4" | "letter"): void {
    paper.value = size;
  }

  return (
    <Dialog title="Print" eyebrow={eyebrow} onClose={onClose}>
      <Segmented label="Paper" options={PAPERS} value={paper.value} onChange={choose} />
      <Rows>
        {party.length > 0 && (
          <Row
            icon={FileText}
            title={character ? "Sheet" : "The party's sheets"}
            detail={character ? FORMATS.pdf.detail : `${count(party.length, "sheet")} in one PDF.`}
            disabled={isBusy}
            onClick={() => run(() => print(party, FORMATS.pdf))}
          />
        )}
        {opponents.length > 0 && (
          <Row
            icon={LayoutGrid}
            title={character ? "Card" : "Opponents' cards"}
            detail={
              character
                ? "The figures that a scene needs."
                : `${count(opponents.length, "non-player character")}, six to a page.`
            }
            disabled={isBusy}
            onClick={() => run(() => print(opponents, FORMATS.cards))}
          />
        )}
        {!character && (
          <Row
            icon={Columns3}
            title={`${words.gm}'s screen`}
            detail="The most used rules and tables, with this campaign's house rules."
            disabled={isBusy}
            onClick={() => run(printScreen)}
          />
        )}
      </Rows>
    </Dialog>
  );
}
