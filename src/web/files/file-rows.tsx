import { Download, FileOutput, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../rules/character.ts";
import type { CharacterProps } from "../panels.ts";
import { Button, deferred, Row } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import { PrintRow } from "./print-button.tsx";
import "./files.css";

const ExportDialog = deferred(() => import("./export-dialog.tsx").then((module) => module.ExportDialog));
const ShareDialog = deferred(() => import("./share-dialog.tsx").then((module) => module.ShareDialog));

/** The ways out, in a character's menu. */
export function FileRows({ character, close }: CharacterProps & { close(): void }): VNode {
  const table = useTable();
  const [step, setStep] = useState<"export" | "share">();
  async function save(): Promise<void> {
    await (await import("./export-dialog.tsx")).exportAs(table, [character]);
    close();
  }
  return (
    <>
      <PrintRow character={character} close={close} />
      <Row icon={Download} title="Save as a file" detail="YAML, with their history." onClick={save} />
      <Row
        icon={FileOutput}
        title="Export"
        detail="Markdown, a spreadsheet, Foundry VTT."
        onClick={() => setStep("export")}
      >
        {step === "export" && <ExportDialog eyebrow={nameOf(character)} characters={[character]} onClose={close} />}
      </Row>
      <Row icon={Link} title="Share a link" detail="It carries them inside itself." onClick={() => setStep("share")}>
        {step === "share" && <ShareDialog character={character} onClose={close} />}
      </Row>
    </>
  );
}

export function ExportParty(): VNode | null {
  const { view, isGm } = useTable();
  const [isOpen, setOpen] = useState(false);
  const everyone = Object.values(view.characters);
  if (!isGm || everyone.length === 0) return null;
  return (
    <>
      <Button icon={FileOutput} variant="quiet" label="Export the party" onClick={() => setOpen(true)} />
      {isOpen && (
        <ExportDialog
          eyebrow="The party"
          characters={everyone.filter(({ choices }) => !choices.npc)}
          others={everyone.filter(({ choices }) => choices.npc)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
