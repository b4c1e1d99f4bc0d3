import { Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../rules/character.ts";
import type { CharacterProps } from "../panels.ts";
import { deferred, IconButton, Row } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";

const PrintDialog = deferred(() => import("./print-dialog.tsx").then((module) => module.PrintDialog));

/** In a character's menu. */
export function PrintRow({ character, close }: Pick<CharacterProps, "character"> & { close(): void }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Row icon={Printer} title="Print" detail="A PDF, on A4 or Letter." onClick={() => setOpen(true)}>
      {isOpen && <PrintDialog character={character} eyebrow={nameOf(character)} onClose={close} />}
    </Row>
  );
}

/** Beside a screen's title. */
export function PrintButton(): VNode {
  const { view } = useTable();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Printer} label="Print" onClick={() => setOpen(true)} />
      {isOpen && <PrintDialog eyebrow={view.settings.name} onClose={() => setOpen(false)} />}
    </>
  );
}
