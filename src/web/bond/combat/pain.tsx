import type { VNode } from "preact";
import { painTask, passRoll } from "../../../games/bond/combat/injury.ts";
import { type BondStyle, isPainDue } from "../../../games/bond/combat/stance.ts";
import { isPainful } from "../../../games/bond/combat/wounds.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { passChances } from "../../../rules/fight/report.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import type { AttackProps } from "../../fight/arena.ts";
import { type Legend, segmentsOf } from "../../fight/report.tsx";
import { OddsBar, RuleNote } from "../../parts/parts.ts";
import { useTable } from "../../seat/seat.ts";

const LEGEND: Legend = { success: ["Acts", "good"], failure: ["Loses the action", "none"] };

export function PainDialog({ ring, who, next, close }: Omit<AttackProps<BondKit, BondStyle>, "target">): VNode {
  const { pack } = useTable<BondKit>().view;
  const { wound } = who.play;
  const command = isPainDue(who) ? { type: "resist-pain", fight: ring.seen.id, fighter: who.id } : undefined;
  return (
    <RollDialog title="Resist the pain" eyebrow={who.name} command={command} once next={next} onClose={close}>
      {isPainful(wound) && (
        <OddsBar label="Pain" segments={segmentsOf(passChances(passRoll(painTask(who, wound, pack))), LEGEND)} />
      )}
      <RuleNote rule={pack.pain} />
    </RollDialog>
  );
}
