import type { VNode } from "preact";
import { type Chase, drives } from "../../../games/bond/chase/chase.ts";
import { type TailResult, tailOdds, tailTask } from "../../../games/bond/chase/tail.ts";
import { isCovert } from "../../../games/bond/chase/view.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { Button, OddsBar, type Tone } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { taskSegments } from "../odds.ts";

const RESULTS: Readonly<Record<TailResult, { label: string; tone: Tone }>> = {
  unseen: { label: "Unseen", tone: "best" },
  noticed: { label: "Noticed", tone: "bad" },
  lost: { label: "Trail lost", tone: "none" },
};

export function Tailing({ chase }: { chase: Chase }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const task = tailTask(chase, view);
  const whole = tailOdds(chase, view)?.map(([result, chance]) => ({ ...RESULTS[result], chance }));
  const segments = whole ?? (task && taskSegments(task, view.pack));
  return (
    <>
      {segments && <OddsBar label="Odds of the tail" segments={segments} />}
      {!whole && <p class="small muted">The better the roll, the less likely they are to notice.</p>}
      {isCovert(chase) && <p class="small muted">The players see nothing of this until it is noticed.</p>}
      <div class="scene-roll-row">
        {(isGm || drives(seat, chase.pursuer, view)) && (
          <Button variant="primary" onClick={() => send({ type: "chase-tail", chase: chase.id })}>
            Follow them
          </Button>
        )}
        {isGm && <Button onClick={() => send({ type: "chase-rule", chase: chase.id, open: true })}>Give chase</Button>}
      </div>
    </>
  );
}
