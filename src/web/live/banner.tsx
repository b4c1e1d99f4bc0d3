import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { address } from "../address.ts";
import { one } from "../frame/wording.ts";
import { Button, IconButton, Monogram, Row, Rows } from "../parts/parts.ts";
import { go, hrefTo, send, sheetOf, useLog, useTable } from "../seat/seat.ts";
import { table } from "../seat/table.ts";
import { CalledRolls } from "./called-rolls.tsx";
import "./live.css";

/** Whatever waits on this seat, above every screen. */
export function Banner(): VNode {
  const { view, seat } = useTable();
  useEffect(() => {
    if (seat.role === "screen") go(hrefTo("tv"), { replace: true });
  }, []);
  const isCast = Object.values(view.characters).some((character) => character.seat === seat.id);
  const isChoosing = seat.role === "player" && !isCast && ["table", "party"].includes(address.value[1] ?? "party");
  return (
    <div class="live-banner no-print">
      {table.value?.status === "refused" && (
        <section class="card live-card live-urgent live-notice" aria-label="Your seat">
          <p>This seat was removed, or its link replaced. Ask for a new link.</p>
          <Button onClick={() => location.reload()}>Try again</Button>
        </section>
      )}
      <Whispers />
      <CalledRolls />
      {address.value[1] !== "table" && <YourMove />}
      {isChoosing && <Casting />}
    </div>
  );
}

/** Calls a player who is on another screen back to the fight, chase or game that is waiting for them. */
function YourMove(): VNode | null {
  const { game, view, seat } = useTable();
  // The Table screen opens on the newest.
  const setpiece = Object.values(view.setpieces).findLast(({ over }) => !over);
  const awaited = setpiece && entryOf(game.setpieces, setpiece.kind)?.waitsOn?.(setpiece);
  const character = entryOf(view.characters, awaited ?? "");
  if (!setpiece || character?.seat !== seat.id) return null;
  return (
    <section class="card live-card live-urgent live-notice" aria-label="Your move">
      <div>
        <p class="eyebrow">{setpiece.title}</p>
        <p role="status">{`Your move, ${nameOf(character)}`}</p>
      </div>
      <Button variant="primary" href={hrefTo("table")}>
        To the table
      </Button>
    </section>
  );
}

/** A whisper stays up until it is put away, so that one sent to a sleeping phone is not missed. */
function Whispers(): VNode {
  const { id: campaign, seat } = useTable();
  const name = `setpiece.heard.${campaign}.${seat.id}`;
  const [heard, setHeard] = useState(() => Number(localStorage.getItem(name)));
  const log = useLog();
  const unheard = log.filter(
    ({ id, type, by, at }) =>
      type === "whisper" && by.id !== seat.id && at > heard && !log.some(({ undoes }) => undoes === id),
  );
  function putAway(): void {
    const latest = unheard.at(-1)?.at ?? heard;
    localStorage.setItem(name, String(latest));
    setHeard(latest);
  }
  return (
    <>
      {unheard.length > 0 && (
        <section class="card live-card live-urgent live-notice" aria-label="Whispers">
          <div class="stack tight">
            {unheard.map(({ id, text }) => (
              <p key={id}>{text}</p>
            ))}
          </div>
          <IconButton icon={X} label="Put the whisper away" onClick={putAway} />
        </section>
      )}
    </>
  );
}

/** A player with no character takes a free one, or makes their own. */
function Casting(): VNode {
  const at = useTable();
  const { view, seat, words } = at;
  const free = Object.values(view.characters).filter((character) => !entryOf(view.seats, character.seat ?? ""));
  async function claim(character: string): Promise<void> {
    if ((await send({ type: "assign", character, seat: seat.id })).ok) go(hrefTo("character", character));
  }
  const [isMaking, setMaking] = useState(false);
  async function make(finish: boolean): Promise<void> {
    setMaking(true);
    const sent = await send({ type: "create", finish });
    setMaking(false);
    if (sent.ok && sent.value) go(hrefTo("character", sent.value.id, finish ? "sheet" : "build"));
  }
  return (
    <section class="card live-card stack tight" aria-label="Choose a character">
      <p class="display live-welcome">{`Welcome, ${seat.name}. Who will you play?`}</p>
      {free.length > 0 && (
        <Rows>
          {free.map((character) => (
            <Row
              key={character.id}
              lead={<Monogram name={character.choices.name} />}
              title={`Play ${nameOf(character)}`}
              detail={sheetOf(at, character).headline}
              onClick={() => claim(character.id)}
            />
          ))}
        </Rows>
      )}
      <div class="cluster filled">
        <Button disabled={isMaking} onClick={() => make(true)}>{`Make me ${one(words.character)}`}</Button>
        <Button disabled={isMaking} onClick={() => make(false)}>
          Build my own
        </Button>
      </div>
    </section>
  );
}
