import { ChevronRight, KeyRound, QrCode, RefreshCw, Tv, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../rules/campaign.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { listed } from "../../rules/words.ts";
import { isOwner } from "../host.ts";
import {
  Button,
  Empty,
  Monogram,
  Problems,
  Row,
  Rows,
  Screen,
  Section,
  Select,
  Switch,
  Tag,
  TextField,
} from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { table } from "../seat/table.ts";
import { type DoorsInView, useDoors } from "./doors.ts";
import { SeatDialog } from "./seat-dialog.tsx";
import { ShareLink } from "./share-link.tsx";

/** The game master's view of who is at the table, and of every way in. */
export function PlayersScreen(): VNode {
  const { view, seat: gm, words } = useTable();
  const doors = useDoors();
  const [shown, setShown] = useState<Id>();
  const seats = Object.values(view.seats);
  const seat = shown === gm.id ? gm : entryOf(view.seats, shown ?? "");
  async function showTelevision(): Promise<void> {
    const known = seats.find(({ role }) => role === "screen");
    const made = known ? undefined : await send({ type: "seat", name: "Television", role: "screen" });
    setShown(known?.id ?? (made?.ok ? made.value?.id : undefined));
  }
  return (
    <Screen title="Players" eyebrow={view.settings.name}>
      <div class="columns">
        {doors && <Invitation doors={doors} />}
        <div class="stack loose">
          <Section title="At the table">
            <Seats seats={seats.filter(({ role }) => role === "player")} show={setShown} />
            <NewSeat show={setShown} />
          </Section>
          <Section title="Other screens">
            <Rows>
              <Row
                icon={Tv}
                title="Television"
                detail="The turn order and the last roll, for all to see"
                onClick={showTelevision}
              />
              <Row
                icon={KeyRound}
                title={`The ${words.gm}'s link`}
                detail="Run this campaign from your own phone"
                onClick={() => setShown(gm.id)}
              />
            </Rows>
          </Section>
          <Section title="Table rules">
            <Switch
              label="Players may type in real dice"
              hint="The log marks each one. Otherwise the app rolls them all."
              checked={!view.settings.rolledOnly}
              onChange={(allowed) => send({ type: "real-dice", allowed })}
            />
            {doors && isOwner && doors.reach !== "public" && (
              <Switch
                label="Open to this network"
                hint="While it is off, only this computer can reach any campaign."
                checked={doors.reach === "network"}
                onChange={(open) => doors.change({ type: "network", open })}
              />
            )}
          </Section>
        </div>
      </div>
      {seat && doors && <SeatDialog seat={seat} doors={doors} close={() => setShown(undefined)} />}
    </Screen>
  );
}

function Invitation({ doors }: { doors: DoorsInView }): VNode {
  const { invitation, addresses, reach } = doors;
  if (!invitation) {
    return (
      <Section title="Invitation">
        <Empty text="The invitation is closed. Those who have a seat can still come back to it.">
          <Button variant="primary" icon={QrCode} onClick={doors.open}>
            Invite players
          </Button>
        </Empty>
      </Section>
    );
  }
  const where = reach === "public" ? "Send this link to your players." : "Players join this Wi-Fi and scan the code.";
  const cause = reach === "loopback" ? "The server is not open to the network" : "This computer is on no network";
  return (
    <Section title="Invitation" hint={`${where} They need no account and no app.`}>
      {addresses.length === 0 && <Problems reminders={[{ message: `${cause}, so the link works only on it.` }]} />}
      <ShareLink link={doors.link("join", invitation)} label="Invitation link" />
      {addresses.length > 1 && (
        <Select
          label="If phones cannot connect, try another address"
          options={addresses.map((value) => ({ value, label: new URL(value).host }))}
          value={doors.address}
          onChange={doors.setAddress}
        />
      )}
      <div class="cluster">
        <Button onClick={() => doors.change({ type: "invitation", open: false })}>Close the invitation</Button>
        <Button
          variant="quiet"
          icon={RefreshCw}
          onClick={() => doors.change({ type: "invitation", open: false }, { type: "invitation", open: true })}
        >
          New code
        </Button>
      </div>
    </Section>
  );
}

function Seats({ seats, show }: { seats: readonly Seat[]; show: (seat: Id) => void }): VNode {
  const { view } = useTable();
  if (seats.length === 0) return <Empty text="Players appear here as they join." />;
  return (
    <Rows label="Players">
      {seats.map(({ id, name }) => {
        const played = Object.values(view.characters).filter(({ seat }) => seat === id);
        return (
          <Row
            key={id}
            lead={<Monogram name={name} />}
            title={name}
            detail={played.length > 0 ? `Plays ${listed(played.map(nameOf))}` : "Has no character yet"}
            aside={
              <>
                {table.value?.present.includes(id) ? <Tag tone="accent">Here</Tag> : <Tag>Away</Tag>}
                <ChevronRight size={18} />
              </>
            }
            onClick={() => show(id)}
          />
        );
      })}
    </Rows>
  );
}

function NewSeat({ show }: { show: (seat?: Id) => void }): VNode {
  const [name, setName] = useState("");
  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const sent = await send({ type: "seat", name });
    if (!sent.ok) return;
    setName("");
    show(sent.value?.id);
  }
  return (
    <form class="adder" onSubmit={add}>
      <TextField
        label="A player's name"
        hideLabel
        placeholder="Or seat a player by name"
        maxLength={60}
        value={name}
        onInput={setName}
      />
      <Button submit icon={UserPlus}>
        Seat
      </Button>
    </form>
  );
}
