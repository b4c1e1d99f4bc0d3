import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { heroPoints } from "../../../games/bond/hero-points.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { TaskReport } from "../../../games/bond/task-report.ts";
import { nameOf } from "../../../rules/character.ts";
import type { ReportProps } from "../../panels.ts";
import { Button } from "../../parts/button.tsx";
import { Select } from "../../parts/choice.tsx";
import { Disclosure } from "../../parts/disclosure.tsx";
import { TextField } from "../../parts/field.tsx";
import { amend } from "../../seat/send.ts";
import { useTable } from "../../seat/table.ts";
import { qualityChoices } from "../odds.ts";

/** The GM's say on a roll: a villain's points against it, or another result altogether. */
export function Ruling({ entry, report }: ReportProps<BondKit, TaskReport>): VNode {
  const { pack, characters } = useTable<BondKit>().view;
  const [overrule, setOverrule] = useState(report.quality ?? ("failure" as const));
  const [reason, setReason] = useState("");
  const spent = Number(entry.command?.survivalPoints ?? 0);
  const villains = Object.values(characters).filter(
    (villain) =>
      villain.choices.npc &&
      villain.id !== report.character &&
      heroPoints(villain, pack).value > 0 &&
      (spent === 0 || villain.id === entry.command?.against),
  );
  return (
    <Disclosure class="small" summary={<span class="muted">Overrule</span>}>
      <div class="stack tight">
        {report.success &&
          !report.overruled &&
          villains.map((villain) => (
            <Button
              key={villain.id}
              onClick={() => amend(entry.id, { against: villain.id, survivalPoints: spent + 1 })}
            >
              {nameOf(villain)} spends a {pack.words.survivalPoint}
            </Button>
          ))}
        <div class="pair">
          <Select label="Result" options={qualityChoices(pack)} value={overrule} onChange={setOverrule} />
          <TextField label="Reason" value={reason} onInput={setReason} />
        </div>
        <div class="cluster">
          <Button disabled={!reason.trim()} onClick={() => amend(entry.id, { overrule, reason: reason.trim() })}>
            Change the result
          </Button>
          {report.overruled && (
            <Button variant="quiet" onClick={() => amend(entry.id, { overrule: null })}>
              Let the dice stand
            </Button>
          )}
        </div>
      </div>
    </Disclosure>
  );
}
