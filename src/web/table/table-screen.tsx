import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Setpiece } from "../../rules/campaign.ts";
import { entryOf } from "../../rules/names.ts";
import { People } from "../campaign/people.tsx";
import { linesOf } from "../log/log.tsx";
import { SideLog } from "../log/side-log.tsx";
import type { Starter } from "../panels.ts";
import { Button, classes, Dialog, Empty, Screen, Section, Segmented } from "../parts/parts.ts";
import type { RouteProps } from "../route.ts";
import { Later } from "../seat/later.tsx";
import { hrefTo, UndoButton, useLog, useTable } from "../seat/seat.ts";
import { resume, useKeptFocus } from "./kept-focus.ts";
import { BriefingCard, SceneCard } from "./scene-card.tsx";
import "./table.css";

const LOGGED = 20;

export function TableScreen({ slots }: RouteProps): VNode {
  const { view, seat, isGm } = useTable();
  const mission = Object.values(view.missions).findLast(({ state }) => state === "briefed");
  const scene = mission?.scenes.find(({ state }) => state === "playing");
  const underWay = Object.values(view.setpieces).filter(({ over }) => !over);
  const party = Object.values(view.characters).filter(({ choices }) => !choices.npc);
  const area = useKeptFocus();
  return (
    <Screen
      class={classes("table-screen", underWay.length > 0 && "busy")}
      title={scene?.title.trim() || "The table"}
      eyebrow={mission && (mission.title.trim() || `No. ${mission.number}`)}
      actions={
        <Later>
          {slots.table.map((Action) => (
            <Action key={Action} />
          ))}
          {seat.role !== "screen" && <UndoButton />}
        </Later>
      }
    >
      <div class="with-side">
        <div class="stack loose" ref={area}>
          {underWay.length > 0 && <Stage key={underWay.at(-1)?.id} underWay={underWay} />}
          {isGm && mission && <SceneCard mission={mission} isBusy={underWay.length > 0} />}
          {!isGm && mission && underWay.length === 0 && <BriefingCard mission={mission} />}
          <Later>
            <Starters isBusy={underWay.length > 0} onStarted={() => resume(area.current)} />
            <Section title="The party">
              {party.length > 0 ? (
                <People characters={party} />
              ) : (
                <Empty text="Nobody has joined yet.">
                  <Button href={hrefTo("party")}>Gather the party</Button>
                </Empty>
              )}
            </Section>
          </Later>
        </div>
        <Later>
          <TableLog />
        </Later>
      </div>
    </Screen>
  );
}

/** The newest setpiece, and a way to any others that are still under way. */
function Stage({ underWay }: { underWay: readonly Setpiece[] }): VNode {
  const { panels } = useTable();
  const [chosen, setChosen] = useState<string>();
  const setpiece = underWay.find(({ id }) => id === chosen) ?? underWay.at(-1);
  const Panel = setpiece && entryOf(panels.setpieces ?? {}, setpiece.kind);
  // What starts comes into view, wherever the button that started it was.
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    stage.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const options = underWay.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <div class="stack stage" ref={stage} tabIndex={-1} data-resume>
      {options.length > 1 && (
        <Segmented label="Under way" hideLabel options={options} value={setpiece?.id} onChange={setChosen} />
      )}
      {setpiece && Panel && <Panel key={setpiece.id} setpiece={setpiece} />}
    </div>
  );
}

function Starters({ isBusy, onStarted }: { isBusy: boolean; onStarted(): void }): VNode | null {
  const { panels, view, seat, isGm } = useTable();
  const [open, setOpen] = useState<Starter>();
  const starters = (panels.starters ?? []).filter((starter) => starter.offered?.(view, seat) ?? isGm);
  if (starters.length === 0) return null;
  const close = (): void => setOpen(undefined);
  function started(): void {
    close();
    // The dialog first gives the focus back to its button, far below what has started.
    requestAnimationFrame(onStarted);
  }
  return (
    <Section title={isBusy ? "Meanwhile" : "Set the scene"}>
      <div class="starters">
        {starters.map((starter) => (
          <button key={starter.label} type="button" class="starter" onClick={() => setOpen(starter)}>
            <span class="starter-icon">
              <starter.icon size={24} strokeWidth={1.5} />
            </span>
            <span class="display">{starter.label}</span> <span class="small muted">{starter.hint}</span>
          </button>
        ))}
      </div>
      {open && (
        <Dialog title={open.label} wide={open.wide} onClose={close}>
          <open.Form close={started} />
        </Dialog>
      )}
    </Section>
  );
}

/** A column on a wide screen. On a phone its last line stays in view, and opens the rest. */
function TableLog(): VNode {
  const [isOpen, setOpen] = useState(false);
  const last = linesOf(useLog()).find(({ undone }) => !undone);
  const log = (
    <>
      <SideLog most={LOGGED} reported={3} empty="Every roll and every wound appears here." />
      <Button variant="quiet" href={hrefTo("campaign", "history")}>
        The whole history
      </Button>
    </>
  );
  return (
    <>
      <Section title="Log" class="table-log">
        {!isOpen && log}
      </Section>
      <button type="button" class="last-line no-print" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="eyebrow">Log</span> <span>{last?.entry.text ?? "Nothing has happened yet."}</span>
      </button>
      {isOpen && (
        <Dialog title="Log" onClose={() => setOpen(false)}>
          {log}
        </Dialog>
      )}
    </>
  );
}
