import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import {
  type Chase,
  drives,
  type Manoeuvre,
  ROLES,
  rides,
  type Side,
  sideName,
} from "../../../games/bond/chase/chase.ts";
import { adviceOn, type Run } from "../../../games/bond/chase/manoeuvre.ts";
import { mishapText } from "../../../games/bond/chase/mishap.ts";
import { drivingOf, manoeuvresFor, mayHold, obstacleTo, runFor } from "../../../games/bond/chase/options.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import { Button, Figure, OddsBar } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { resume } from "../../table/kept-focus.ts";
import { taskSegments } from "../odds.ts";

const PURPOSES: Readonly<Record<Manoeuvre, string>> = {
  pursue: "Close the gap",
  flee: "Open the gap",
  force: "Make them crash",
  "quick-turn": "Vanish",
  "double-back": "Slip behind",
  trick: "Dare them to follow",
};

/** What the side whose turn it is can do, each with its odds. */
export function Manoeuvres({ chase }: { chase: Chase }): VNode | null {
  const { view, seat, isGm } = useTable<BondKit>();
  const { pack } = view;
  const { id, turn, challenge } = chase;
  function move(manoeuvre?: Manoeuvre | "hold"): void {
    void send({ type: "chase-move", chase: id, side: turn, manoeuvre });
    // The answer removes this button, and removing a focused one costs a layout of its own.
    resume(document.querySelector(".chase"));
  }
  const driving = (isGm || drives(seat, chase[turn], view)) && drivingOf(chase, turn, view);
  const mayNudge = chase[turn].auto && (isGm || ROLES.some((role) => rides(seat, chase[role], view)));
  const all = manoeuvresFor(chase, turn).map((manoeuvre) => ({
    manoeuvre,
    obstacle: obstacleTo(manoeuvre, chase, turn, pack),
  }));
  const closed = all.filter(({ obstacle }) => obstacle);
  return (
    <>
      {mayNudge && (
        <Button variant="primary" wide icon={Bot} onClick={() => move()}>
          Roll for {sideName(chase[turn])}
        </Button>
      )}
      {driving && (
        <>
          <ul class="manoeuvres">
            {all
              .filter(({ obstacle }) => !obstacle)
              .map(({ manoeuvre }) => (
                <Offer
                  key={manoeuvre}
                  run={runFor(chase, turn, manoeuvre, driving)}
                  purpose={challenge ? (manoeuvre === "force" ? "Block them" : "Follow them") : PURPOSES[manoeuvre]}
                  side={chase[turn]}
                  pack={pack}
                  onClick={() => move(manoeuvre)}
                />
              ))}
          </ul>
          {mayHold(chase, turn, pack) && (
            <Button onClick={() => move("hold")}>{challenge ? "Do not follow" : "Hold back"}</Button>
          )}
          {closed.length > 0 && (
            <p class="small muted">
              {closed.map(({ manoeuvre, obstacle }) => `${pack.manoeuvres[manoeuvre].label}: ${obstacle}.`).join(" ")}
            </p>
          )}
        </>
      )}
    </>
  );
}

function Offer({
  run,
  side,
  purpose,
  pack,
  onClick,
}: {
  run: Run;
  side: Side;
  purpose: string;
  pack: BondPack;
  onClick: () => unknown;
}): VNode {
  const { success, mishap, severity } = adviceOn(run);
  const { label } = pack.manoeuvres[run.manoeuvre];
  const { ease } = run.task;
  return (
    <li class="manoeuvre">
      <button type="button" onClick={() => onClick()}>
        <span class="manoeuvre-name">
          <span class="display">{label}</span> <span class="small muted">{purpose}</span>{" "}
          <b class="figure">{success.percent()}</b>
        </span>{" "}
        <OddsBar label="Odds" segments={taskSegments(run.task, pack)} size="compact" />{" "}
        <span class="small danger">
          Mishap {mishap.percent(2)}: {mishapText(severity, side, pack)}
        </span>
      </button>
      {ease && <Figure label={`${label}, ${pack.words.easeFactor}`} of={ease} shown={`×${easeText(ease.value)}`} />}
    </li>
  );
}
