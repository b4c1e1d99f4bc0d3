import { Flag, SlidersHorizontal, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Chase, drives, ROLES, sideName } from "../../../games/bond/chase/chase.ts";
import { bidFor, lowestBid, lowestBidder } from "../../../games/bond/chase/options.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import { Button } from "../../parts/parts.ts";
import { RealDiceToggle, send, useTable } from "../../seat/seat.ts";
import { Latest } from "../scenes/latest.tsx";
import { Bidding, Pass } from "./bidding.tsx";
import { Gunfire } from "./gunfire.tsx";
import { Manoeuvres } from "./manoeuvres.tsx";
import { Picture } from "./picture.tsx";
import { Rulings } from "./rulings.tsx";
import { Tailing } from "./tailing.tsx";
import "./picture.css";
import "./chase.css";

function callOf(chase: Chase, pack: BondPack): string {
  const [name, quarry] = [sideName(chase[chase.turn]), sideName(chase.quarry)];
  switch (chase.phase) {
    case "tail":
      return `${name} is following ${quarry}`;
    case "bid":
      return `${name}: under ${easeText(lowestBid(chase))}, or pass?`;
    case "order":
      return `${sideName(chase[lowestBidder(chase)])} says who goes first`;
    case "move":
      return `${name} ${chase.challenge ? "must answer" : "to move"}, at ${easeText(bidFor(chase, chase.turn, pack))}`;
    case "ended":
      return `${quarry} ${chase.ending === "caught" ? "is caught" : "gets away"}`;
  }
}

export function ChasePanel({ setpiece: chase }: { setpiece: Chase }): VNode {
  const { view, seat } = useTable<BondKit>();
  return (
    <section class="scene stack chase" aria-label={chase.title}>
      <Picture chase={chase} pack={view.pack} />
      <Latest scene={chase.id} />
      {seat.role !== "screen" && chase.phase !== "ended" && chase.phase !== "tail" && <Gunfire chase={chase} />}
      <div class="chase-call">
        <h2 class="scene-call" tabIndex={-1} data-resume>
          {callOf(chase, view.pack)}
        </h2>
        <Pass chase={chase} />
      </div>
      {seat.role !== "screen" && (chase.phase === "ended" ? <Ending chase={chase} /> : <Controls chase={chase} />)}
    </section>
  );
}

function Controls({ chase }: { chase: Chase }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const [isRuling, setRuling] = useState(false);
  const { id, phase } = chase;
  const side = ROLES.find((role) => drives(seat, chase[role], view));
  return (
    <>
      {phase === "move" && <Manoeuvres chase={chase} />}
      {phase === "tail" ? <Tailing chase={chase} /> : <Bidding chase={chase} />}
      <div class="cluster spread">
        {(isGm || side) && <RealDiceToggle />}
        {isGm && (
          <Button variant="quiet" icon={SlidersHorizontal} onClick={() => setRuling(true)}>
            Run the chase
          </Button>
        )}
        {side && (
          <Button variant="quiet" icon={Flag} onClick={() => send({ type: "chase-stop", chase: id, side })}>
            Give up
          </Button>
        )}
      </div>
      {isRuling && <Rulings chase={chase} close={() => setRuling(false)} />}
    </>
  );
}

function Ending({ chase: { id, ending } }: { chase: Chase }): VNode | null {
  if (!useTable<BondKit>().isGm) return null;
  const isCaught = ending === "caught";
  return (
    <div class="pair">
      <Button
        variant={isCaught ? "primary" : undefined}
        icon={Swords}
        onClick={() => send({ type: "chase-close", chase: id, fight: true })}
      >
        Fight it out
      </Button>
      <Button variant={isCaught ? undefined : "primary"} onClick={() => send({ type: "chase-close", chase: id })}>
        End the chase
      </Button>
    </div>
  );
}
