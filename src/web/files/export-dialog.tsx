import { Braces, Download, FileText, Hexagon, type LucideIcon, Sheet } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FORMATS, type Format } from "../../files/export.ts";
import type { Character } from "../../rules/character.ts";
import { count } from "../../rules/words.ts";
import { Dialog, Row, Rows, Switch, showProblems } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import { save } from "./save.ts";
import { houseRulesFile, subjectsOf } from "./subjects.ts";

const ICONS: Readonly<Record<string, LucideIcon>> = { md: FileText, csv: Sheet, foundry: Hexagon, json: Braces };

export async function exportAs(
  table: ReturnType<typeof useTable>,
  characters: readonly Character[],
  format: Format = FORMATS.yaml,
): Promise<void> {
  const subjects = await subjectsOf(table, characters);
  if (!subjects.ok) return showProblems(subjects);
  const rules = houseRulesFile(table);
  const note = rules && `The house rules are not in it: save them from Rules as ${rules}, and keep the two together.`;
  await save(subjects.value, format, table.view.settings.name, note);
}

interface ExportProps {
  readonly eyebrow: string;
  readonly characters: readonly Character[];
  /** Left out unless they are asked for. */
  readonly others?: readonly Character[];
  onClose(): void;
}

export function ExportDialog({ eyebrow, characters, others = [], onClose }: ExportProps): VNode {
  const table = useTable();
  const [hasOthers, setHasOthers] = useState(characters.length === 0);
  const [isBusy, setBusy] = useState(false);
  const chosen = hasOthers ? [...characters, ...others] : characters;
  async function choose(format: Format): Promise<void> {
    setBusy(true);
    await exportAs(table, chosen, format).finally(onClose);
  }
  return (
    <Dialog title="Export" eyebrow={eyebrow} onClose={onClose}>
      {others.length > 0 && (
        <Switch
          label={`With ${count(others.length, "non-player character")}`}
          checked={hasOthers}
          onChange={setHasOthers}
        />
      )}
      <Rows>
        {Object.entries(FORMATS)
          .filter(([, { isPaper }]) => !isPaper)
          .map(([name, format]) => (
            <Row
              key={name}
              icon={ICONS[name] ?? Download}
              title={format.title}
              detail={format.isSingle && chosen.length > 1 ? `${format.detail} A file each.` : format.detail}
              disabled={isBusy || chosen.length === 0}
              onClick={() => choose(format)}
            />
          ))}
      </Rows>
    </Dialog>
  );
}
