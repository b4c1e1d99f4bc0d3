import type { VNode } from "preact";
import { type Chase, drives, ROLES, rides, rivalOf, sideName } from "../../../games/bond/chase/chase.ts";
import { drivingOf, lowestBid, lowestBidder } from "../../../games/bond/chase/options.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { Button } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { Advisor } from "./advisor.tsx";

/** The auction, and then the choice of who goes first. The game master's choice also closes the auction. */
export function Bidding({ chase }: { chase: Chase }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const { id, phase, turn } = chase;
  const isMine = isGm || drives(seat, chase[turn], view);
  const leader = lowestBidder(chase);
  // Against the app, a pass is all that there is to say: it then chooses the order itself.
  const mayPass = isMine && phase === "bid" && (!isGm || chase[leader].auto);
  const rank = (role: (typeof ROLES)[number]): number =>
    isGm ? Number(!chase[role].auto) : Number(rides(seat, chase[role], view));
  const known = ROLES.filter((role) => drivingOf(chase, role, view)).sort(
    (first, second) => rank(second) - rank(first),
  );
  const closing = mayPass ? (
    <Button variant="primary" class="advisor-pass" onClick={() => send({ type: "chase-bid", chase: id, side: turn })}>
      Pass, at a bid of {easeText(lowestBid(chase))}
    </Button>
  ) : (
    isMine && (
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
    )
  );
  return (
    <>
      {phase === "order" && closing}
      <div class="advisors">
        {known.map((role) => (
          <Advisor key={role} chase={chase} role={role} />
        ))}
      </div>
      {known.length > 0 && (
        <p class="small muted">
          Under each bid: the chance that it works, <span class="danger">the chance of a mishap</span>, and the damage
          if one comes. A red rule marks the bids below the Redline.
        </p>
      )}
      {phase === "bid" && closing && <div class="sticky bottom advisor-foot">{closing}</div>}
    </>
  );
}
