import { Download, UserRoundPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Subject } from "../../files/character-file.ts";
import { FORMATS } from "../../files/export.ts";
import { importCode } from "../../files/import.ts";
import { printedSheet } from "../../files/layouts.ts";
import type { Block } from "../../files/printed.ts";
import { nameOf, type Sheet } from "../../rules/character.ts";
import { personaOf } from "../../rules/game.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { go, hrefOf } from "../address.ts";
import { DeadEnd } from "../frame/dead-end.tsx";
import { host, isOwner } from "../host.ts";
import { Button, Monogram, Problems, Screen, Section, Stat, Stats, showProblems } from "../parts/parts.ts";
import { save } from "./save.ts";
import "./files.css";

interface Shared {
  readonly subject: Subject;
  readonly sheet: Sheet;
  readonly blocks: readonly Block[];
  readonly notes: readonly string[];
  readonly canKeep: boolean;
}

async function sharedIn(code: string): Promise<Result<Shared>> {
  const read = await importCode(code);
  if (!read.ok) return read;
  const { subject, notes } = read.value;
  const sheet = subject.game.sheet(personaOf(subject.game, subject.dossier), subject.pack);
  const [blocks, shelf] = await Promise.all([printedSheet(subject, sheet), isOwner && host.shelf()]);
  return ok({ subject, sheet, blocks, notes, canKeep: shelf !== false && shelf.ok });
}

/** The character inside a share link. Nothing is stored until they are kept. */
export function ShareScreen({ code }: { code: string }): VNode | null {
  const [shared, setShared] = useState<Result<Shared>>();
  const [isBusy, setBusy] = useState(false);
  useEffect(() => {
    sharedIn(code).then((result) => {
      if (result.ok) document.documentElement.dataset.skin = result.value.subject.game.id;
      setShared(result);
    });
    return () => delete document.documentElement.dataset.skin;
  }, []);
  if (!shared) return null;
  if (!shared.ok) return <DeadEnd title="This link does not open" text={shared.problems[0]?.message ?? ""} />;

  const { subject, sheet, blocks, notes, canKeep } = shared.value;
  const name = nameOf(subject.dossier);
  async function keep(): Promise<void> {
    setBusy(true);
    const place = await host.import(subject.dossier);
    setBusy(false);
    if (place.ok) go(hrefOf(place.value.campaign, "character", place.value.character), { replace: true });
    else showProblems(place);
  }
  const standing = [sheet.headline, sheet.condition, !sheet.legal && "a draft"].filter(Boolean).join(" · ");
  return (
    <Screen title={name} eyebrow={subject.pack.title} detail={standing} emblem={<Monogram name={name} />}>
      <div class="cluster spread">
        <p class="display shared-concept">{subject.dossier.choices.concept}</p>
        <div class="cluster no-print">
          {canKeep && (
            <Button variant="primary" icon={UserRoundPlus} disabled={isBusy} onClick={keep}>
              Keep and play
            </Button>
          )}
          <Button icon={Download} onClick={() => save([subject], FORMATS.yaml, name)}>
            Save as a file
          </Button>
        </div>
      </div>
      <Problems reminders={notes.map((message) => ({ message }))} />
      <div class="shared-sheet">
        {blocks.map((block) => (
          <Section key={block.title} title={block.title}>
            <BlockBody block={block} />
          </Section>
        ))}
      </div>
    </Screen>
  );
}

function BlockBody({ block }: { block: Block }): VNode {
  if (block.kind === "figures") {
    return (
      <Stats>
        {block.figures.map(({ label, value }) => (
          <Stat key={label} label={label} of={value} />
        ))}
      </Stats>
    );
  }
  if (block.kind === "facts") {
    return (
      <dl class="shared-facts">
        {block.figures.map(({ label, value }) => (
          <div key={label}>
            <dt class="eyebrow">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    );
  }
  const sideOf = (column: number): string | undefined => (block.align[column] === "r" ? "shared-figure" : undefined);
  return (
    <table class="table">
      <thead>
        <tr>
          {block.head.map((heading, column) => (
            <th key={heading} class={sideOf(column)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {block.rows.map(({ cells }) => (
          <tr key={cells[0]}>
            {block.head.map((heading, column) => (
              <td key={heading} class={sideOf(column)}>
                {cells[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
