import type { VNode } from "preact";
import { nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { listed } from "../../rules/words.ts";
import { People } from "../campaign/people.tsx";
import { DeadEnd } from "../frame/dead-end.tsx";
import { Status } from "../frame/status.tsx";
import { linesOf } from "../log/log.tsx";
import { ThrownDice } from "../parts/parts.ts";
import { useArrival } from "../parts/screen.tsx";
import { hrefTo, useLog, useTable } from "../seat/seat.ts";
import { useWakeLock } from "./wake-lock.ts";
import "./live.css";
import "./television.css";

const EARLIER_LINES = 4;

/** For a screen that the whole room watches. It has no controls, and its seat is sent no secrets. */
export function Television(): VNode {
  // Its bare address, as from a bookmark, opens whichever seat this browser holds: perhaps the game master's.
  if (useTable().seat.role === "screen") return <Broadcast />;
  const text = "From your own seat, this screen would show the room your secrets. Open the television's own link.";
  return (
    <div class="tv-stage">
      <DeadEnd title="Not the television's link" text={text} way={{ label: "The table", href: hrefTo("table") }} />
    </div>
  );
}

function Broadcast(): VNode {
  const { view, panels } = useTable();
  useWakeLock();
  const heading = useArrival(`${view.settings.name} · Setpiece`);
  const mission = Object.values(view.missions).findLast(({ state }) => state === "briefed");
  const scene = mission?.scenes.find(({ state }) => state === "playing");
  const setpiece = Object.values(view.setpieces).findLast(({ over }) => !over);
  const Panel = setpiece && entryOf(panels.setpieces ?? {}, setpiece.kind);
  const entries = linesOf(useLog()).flatMap(({ entry, undone }) => (undone ? [] : [entry]));
  const roll = entries.find(({ thrown, report }) => thrown || report);
  const Report = roll?.report && entryOf(panels.reports ?? {}, roll.report.kind);
  const called = Object.values(view.calls).flatMap(({ character: id, label }) => {
    const character = entryOf(view.characters, id);
    return character ? `${nameOf(character)} (${label})` : [];
  });
  return (
    <div class="tv">
      <div class="tv-stage stack">
        <div class="cluster spread">
          <div>
            <p class="eyebrow">{mission?.title.trim() || view.pack.title}</p>
            <h1 ref={heading} tabIndex={-1}>
              {scene?.title.trim() || view.settings.name}
            </h1>
          </div>
          <Status />
        </div>
        {called.length > 0 && <p class="card live-card live-urgent">{`Still to roll: ${listed(called)}`}</p>}
        {setpiece && Panel ? (
          <Panel key={setpiece.id} setpiece={setpiece} />
        ) : (
          <div inert>
            <People characters={Object.values(view.characters)} />
          </div>
        )}
      </div>
      <section class="tv-roll band stack" aria-label="The last roll">
        <p class="eyebrow">The last roll</p>
        <p class="display tv-line">{roll?.text ?? "No dice yet"}</p>
        {roll?.report && Report ? (
          <Report entry={roll} report={roll.report} latest={false} />
        ) : (
          <ThrownDice thrown={roll?.thrown} />
        )}
        <ol class="tv-earlier muted">
          {entries
            .filter((entry) => entry !== roll)
            .slice(0, EARLIER_LINES)
            .map(({ id, text }) => (
              <li key={id}>{text}</li>
            ))}
        </ol>
      </section>
    </div>
  );
}
