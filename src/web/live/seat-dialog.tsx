import { ExternalLink, RefreshCw, UserMinus } from "lucide-preact";
import type { VNode } from "preact";
import { writeLink } from "../../client/link.ts";
import type { Seat } from "../../rules/campaign.ts";
import { nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { Button, Chip, Chips, Dialog, toast } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { accessTo } from "./access.ts";
import type { DoorsInView } from "./doors.ts";
import { ShareLink } from "./share-link.tsx";

const ABOUT = {
  gm: "It shows every secret of this campaign. Keep it from the players.",
  player: "Their own link. It brings their seat back on any device.",
  screen: "It only watches, and shows nothing that a player may not see.",
} as const;

/** One seat: its link, whom it plays, and the way to replace or remove it. */
export function SeatDialog({ seat, doors, close }: { seat: Seat; doors: DoorsInView; close: () => void }): VNode {
  const { id: campaign, view } = useTable();
  const key = doors.keys[seat.id];
  const party = Object.values(view.characters).filter(({ choices }) => !choices.npc);
  async function replace(): Promise<void> {
    await doors.change({ type: "replace", seat: seat.id });
    toast("The old link no longer works");
  }
  async function remove(): Promise<void> {
    close();
    await send({ type: "unseat", seat: seat.id }, { toast: true });
  }
  const openHere = (): unknown =>
    key && open(writeLink({ ...accessTo(campaign), kind: "seat", key }), "_blank", "noopener");
  return (
    <Dialog title={seat.name} onClose={close}>
      {seat.role === "player" && party.length > 0 && (
        <Chips label="Plays">
          {party.map((character) => {
            const isTheirs = character.seat === seat.id;
            return (
              <Chip
                key={character.id}
                pressed={isTheirs}
                hint={isTheirs ? undefined : entryOf(view.seats, character.seat ?? "")?.name}
                onClick={() => send({ type: "assign", character: character.id, seat: isTheirs ? undefined : seat.id })}
              >
                {nameOf(character)}
              </Chip>
            );
          })}
        </Chips>
      )}
      <p class="small muted">{ABOUT[seat.role]}</p>
      {key && <ShareLink link={doors.link("seat", key)} label={`Link for ${seat.name}`} />}
      <div class="cluster">
        {seat.role === "screen" && (
          <Button icon={ExternalLink} onClick={openHere}>
            Open here
          </Button>
        )}
        <Button icon={RefreshCw} onClick={replace}>
          Replace the link
        </Button>
        {seat.role !== "gm" && (
          <Button variant="danger" icon={UserMinus} onClick={remove}>
            Remove
          </Button>
        )}
      </div>
    </Dialog>
  );
}
