import type { VNode } from "preact";
import { type Chase, drives, ROLES, rides, rivalOf, sideName } from "../../../games/bond/chase/chase.ts";
import { drivingOf, lowestBid, lowestBidder } from "../../../games/bond/chase/options.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { Button, classes } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { Advisor } from "./advisor.tsx";

/** Against the app, a pass is all that the game master has to say: it then chooses the order itself. */
function useMayPass(chase: Chase): boolean {
  const { view, seat, isGm } = useTable<BondKit>();
  return chase.phase === "bid" && (isGm ? chase[lowestBidder(chase)].auto : drives(seat, chase[chase.turn], view));
}

export function Pass({ chase }: { chase: Chase }): VNode | null {
  if (!useMayPass(chase)) return null;
  return (
    <Button
      variant="primary"
      label={`Pass, at a bid of ${easeText(lowestBid(chase))}`}
      onClick={() => send({ type: "chase-bid", chase: chase.id, side: chase.turn })}
    >
      Pass
    </Button>
  );
}

/** The auction, and then the choice of who goes first. The game master's choice also closes the auction. */
export function Bidding({ chase }: { chase: Chase }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const { id, phase, turn } = chase;
  const isMine = isGm || drives(seat, chase[turn], view);
  const leader = lowestBidder(chase);
  const mayPass = useMayPass(chase);
  const rank = (role: (typeof ROLES)[number]): number =>
    isGm ? Number(!chase[role].auto) : Number(rides(seat, chase[role], view));
  const known = ROLES.filter((role) => drivingOf(chase, role, view)).sort(
    (first, second) => rank(second) - rank(first),
  );
  const closing = !mayPass && isMine && (
    <div class="pair">
      {[leader, rivalOf(leader)].map((first) => (
        <Button
          key={first}
          variant={first === leader ? "primary" : undefined}
          onClick={() => send({ type: "chase-order", chase: id, first })}
        >
          {sideName(chase[first])} goes first
        </Button>
      ))}
    </div>
  );
  return (
    <div class={classes("stack bidding", phase === "move" && "resting")}>
      {closing}
      <div class="advisors">
        {known.map((role) => (
          <Advisor key={role} chase={chase} role={role} />
        ))}
      </div>
      {known.length > 0 && (
        <p class="small muted">
          {isMine && phase === "bid" ? "Tap a bid to make it. Under each" : "Under each bid"}: the chance that it works,{" "}
          <span class="danger">the chance of a mishap</span>, and the harm if one comes. A red rule marks the bids below
          the Redline.
        </p>
      )}
    </div>
  );
}
