import { BellRing, MessageSquareLock, QrCode } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../parts/parts.ts";
import { go, hrefTo, useTable } from "../seat/seat.ts";
import { table } from "../seat/table.ts";
import { CallRollDialog } from "./call-roll.tsx";
import { openDoors } from "./doors.ts";
import { WhisperDialog } from "./whisper.tsx";

/** Invites the first players, and afterwards says how many are here. */
export function PlayersButton(): VNode | null {
  const { id, view, isGm } = useTable();
  if (!isGm) return null;
  const players = Object.values(view.seats).filter(({ role }) => role === "player");
  if (players.length > 0) {
    const here = players.filter((seat) => table.value?.present.includes(seat.id)).length;
    return (
      <Button icon={QrCode} href={hrefTo("players")} label={`Players: ${here} of ${players.length} here`}>
        {`${here} of ${players.length} here`}
      </Button>
    );
  }
  return (
    <Button icon={QrCode} onClick={() => openDoors(id).then((opened) => opened && go(hrefTo("players")))}>
      Invite players
    </Button>
  );
}

export function TableActions(): VNode {
  const { view, seat, isGm } = useTable();
  const [open, setOpen] = useState<"call" | "whisper">();
  const close = (): void => setOpen(undefined);
  const hasPlayers = Object.values(view.seats).some(({ role }) => role === "player");
  const hasParty = Object.values(view.characters).some(({ choices }) => !choices.npc);
  return (
    <>
      {isGm && hasParty && <IconButton icon={BellRing} label="Call for a roll" onClick={() => setOpen("call")} />}
      {hasPlayers && seat.role !== "screen" && (
        <IconButton icon={MessageSquareLock} label="Whisper" onClick={() => setOpen("whisper")} />
      )}
      {open === "call" && <CallRollDialog close={close} />}
      {open === "whisper" && <WhisperDialog close={close} />}
    </>
  );
}
