import { useEffect, useState } from "preact/hooks";
import { doors } from "../../client/doors.ts";
import { type LinkKind, writeLink } from "../../client/link.ts";
import type { DoorChange, Doors } from "../../client/protocol.ts";
import type { Id } from "../../rules/character.ts";
import { isOwner } from "../host.ts";
import { showProblems } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import { accessTo, keepSeat } from "./access.ts";

export async function changeDoors(campaign: Id, ...changes: DoorChange[]): Promise<Doors | undefined> {
  const answer = await doors(accessTo(campaign), campaign, ...changes);
  if (answer.ok) return answer.value;
  showProblems(answer);
  return undefined;
}

/** Opens the invitation and, unless a proxy stands in front, lets the local network reach the server. */
export async function openDoors(campaign: Id): Promise<Doors | undefined> {
  const opened = await changeDoors(campaign, { type: "invitation", open: true });
  return opened?.reach === "loopback" && isOwner ? changeDoors(campaign, { type: "network", open: true }) : opened;
}

export interface DoorsInView extends Doors {
  /** The address that links are made for. */
  readonly address: string;
  setAddress(address: string): void;
  link(kind: LinkKind, key: string): string;
  change(...changes: DoorChange[]): Promise<void>;
  open(): Promise<void>;
}

/** The ways in to the open campaign, once the server has told them. */
export function useDoors(): DoorsInView | undefined {
  const { id, view, seat } = useTable();
  const [known, setKnown] = useState<Doors>();
  const [chosen, setAddress] = useState("");
  function learn(fresh: Doors | undefined): void {
    if (fresh) setKnown(fresh);
    // A game master who replaces the link that they came by stays in with the new one.
    const own = fresh?.keys[seat.id];
    if (own && !isOwner && own !== accessTo(id).key) {
      keepSeat(id, own);
      location.reload();
    }
  }
  useEffect(() => void changeDoors(id).then(learn), [view.seats]);
  if (!known) return undefined;
  const address = known.addresses.find((one) => one === chosen) ?? known.addresses[0] ?? accessTo(id).address;
  return {
    ...known,
    address,
    setAddress,
    link: (kind, key) => writeLink({ address, kind, key }),
    change: (...changes) => changeDoors(id, ...changes).then(learn),
    open: () => openDoors(id).then(learn),
  };
}
