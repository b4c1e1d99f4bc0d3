import { Dices, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../campaign/entry.ts";
import { newId } from "../../campaign/ids.ts";
import type { Id } from "../../rules/character.ts";
import type { Command } from "../../rules/command.ts";
import { entryOf } from "../../rules/names.ts";
import { linesOf } from "../log/log.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { ThrownDice } from "../parts/thrown.tsx";
import { RealDiceToggle, rollLabel } from "../seat/real-dice.tsx";
import { send } from "../seat/send.ts";
import { useLog, useTable } from "../seat/table.ts";
import "./rolls.css";

interface RollDialogProps {
  readonly title: string;
  readonly eyebrow?: string;
  /** Left out while the roll cannot be made. */
  readonly command?: Command;
  /** On the button, in place of "Roll". */
  readonly label?: string;
  /** It cannot be rolled again. */
  readonly once?: boolean;
  /** The conditions take two columns where there is room. */
  readonly wide?: boolean;
  /** What follows the result, in place of "Done". */
  readonly next?: { readonly label: string; run(): unknown };
  /** The conditions and their odds, shown until the dice fall. */
  readonly children: ComponentChildren;
  readonly onClose: () => unknown;
}

/** An action and every amendment of it. */
function versionsOf(first: Id, log: readonly Entry[]): Set<Id> {
  const versions = new Set([first]);
  for (const { id, amends } of log) if (amends && versions.has(amends)) versions.add(id);
  return versions;
}

/** The second tap of a double tap would land on "Done", and put the result away unseen. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** Odds, then dice: the game's report takes the conditions' place, and follows any amendment. */
export function RollDialog(props: RollDialogProps): VNode {
  const { title, eyebrow, command, label = rollLabel.value, once, wide, next, children, onClose } = props;
  const { panels } = useTable();
  const log = useLog();
  // Known before the dice fall, so that the result is drawn in the same pass as the log that brings it.
  const rolled = useRef<Id>(undefined);
  const isRolling = useRef(false);
  const result = useRef<HTMLDivElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const versions = rolled.current === undefined ? undefined : versionsOf(rolled.current, log);
  const line = versions && linesOf(log).find(({ entry, undone }) => versions.has(entry.id) && !undone);
  // Scrolling lays the page out, so it waits for the frame, when all else has been drawn.
  useLayoutEffect(() => void requestAnimationFrame(() => result.current?.parentElement?.scrollTo(0, 0)), [line?.entry]);
  const [, redraw] = useState({});

  async function roll(): Promise<void> {
    if (!command || isRolling.current) return;
    isRolling.current = true;
    rolled.current = newId(Date.now());
    const sent = await send(command, { id: rolled.current });
    isRolling.current = false;
    // A roll that this seat may not read leaves nothing to show.
    if (sent.ok && !sent.value) onClose();
  }

  function again(): void {
    rolled.current = undefined;
    redraw({});
    // "Again" goes away, and would take the keyboard's focus with it.
    foot.current?.querySelector<HTMLElement>(".roll-button")?.focus();
  }

  // One button is "Roll" and then "Done", so it keeps the keyboard's focus.
  const footer = (
    <div class="roll-foot" ref={foot} onClickCapture={ignoreSecondTap}>
      {line ? (
        !once && (
          <Button key="again" onClick={again} icon={RotateCcw}>
            Again
          </Button>
        )
      ) : (
        <RealDiceToggle />
      )}
      <Button
        key="roll"
        autofocus
        class="roll-button"
        variant={line ? undefined : "primary"}
        icon={line ? undefined : Dices}
        disabled={!line && !command}
        onClick={line ? (next?.run ?? onClose) : roll}
      >
        {line ? (next?.label ?? "Done") : label}
      </Button>
    </div>
  );
  const report = line?.entry.report;
  const Report = report && entryOf(panels.reports ?? {}, report.kind);
  return (
    <Dialog title={title} eyebrow={eyebrow} footer={footer} wide={wide && !line} onClose={onClose}>
      {line ? (
        <div class="stack rolled" ref={result}>
          {Report && report ? (
            <Report entry={line.entry} report={report} latest={line.latest} />
          ) : (
            <>
              <p class="display">{line.entry.text}</p>
              <ThrownDice thrown={line.entry.thrown} />
            </>
          )}
        </div>
      ) : (
        children
      )}
    </Dialog>
  );
}
