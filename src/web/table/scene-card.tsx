import { ArrowRight, Dices, Flag, Play, SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { titleOf } from "../../campaign/commands/missions.ts";
import { standingIn } from "../../campaign/standing.ts";
import type { Cue, Mission, Scene } from "../../rules/mission.ts";
import { entryOf } from "../../rules/names.ts";
import { Debrief } from "../missions/debrief.tsx";
import { Button, IconButton } from "../parts/parts.ts";
import { type Sent, send, useLog, useTable } from "../seat/seat.ts";
import "./scene-card.css";

/** For the game master: the notes of the scene in play, its cues, and the way on. */
export function SceneCard({ mission, isBusy }: { mission: Mission; isBusy: boolean }): VNode {
  const card = useRef<HTMLElement>(null);
  const log = standingIn(useLog());
  const [isDebriefing, setDebriefing] = useState(false);
  const { scenes } = mission;
  const at = scenes.findIndex(({ state }) => state === "playing");
  const scene = scenes[at];
  const next = scenes.find(({ state }, place) => state === "ahead" && place > at);
  // What a cue has started is not offered again while it is under way. What an earlier scene left open is no bar.
  const since = log.slice(log.findLastIndex(({ type, quiet }) => type === "mark-scene" && !quiet) + 1);
  const cues = scene?.cues?.filter(
    ({ command }) => !isBusy || command.type === "task" || !since.some(({ type }) => type === command.type),
  );
  const notes = scene ? scene.notes.trim() || scene.purpose : mission.briefing.trim();
  const mark = (state: Scene["state"]): Promise<Sent> =>
    send({ type: "mark-scene", mission: mission.id, scene: next?.id, state }, { toast: state === "skipped" });
  async function playNext(): Promise<void> {
    if (!(await mark("playing")).ok) return;
    scrollTo({ top: 0 });
    card.current?.focus();
  }
  return (
    <section class="card stack scene-card" aria-label="Your notes" ref={card} tabIndex={-1} data-resume>
      <p class="eyebrow">{scene ? `Scene ${at + 1} of ${scenes.length} · for your eyes` : "The briefing"}</p>
      {notes && (
        <div class="stack tight">
          {notes.split(/\n\s*\n/).map((paragraph, place) => (
            <p key={place} class="prose">
              {paragraph.trim()}
            </p>
          ))}
        </div>
      )}
      <div class="cluster filled">
        {cues?.map((cue) => (
          <CueButton key={cue.label} cue={cue} />
        ))}
        {next ? (
          <div class="scene-next">
            <Button icon={ArrowRight} onClick={playNext}>
              Next: {titleOf(next)}
            </Button>
            <IconButton icon={SkipForward} label={`Skip ${titleOf(next)}`} onClick={() => mark("skipped")} />
          </div>
        ) : (
          <Button icon={Flag} onClick={() => setDebriefing(true)}>
            Debrief
          </Button>
        )}
      </div>
      {isDebriefing && <Debrief mission={mission} onClose={() => setDebriefing(false)} />}
    </section>
  );
}

/** For the players: their orders, whenever nothing else is under way. */
export function BriefingCard({ mission }: { mission: Mission }): VNode | null {
  if (!mission.briefing.trim()) return null;
  return (
    <section class="card stack scene-card" aria-label="The briefing">
      <p class="eyebrow">The briefing</p>
      <p class="prose">{mission.briefing.trim()}</p>
    </section>
  );
}

function CueButton({ cue: { label, command } }: { cue: Cue }): VNode {
  const { game, view } = useTable();
  const { type, character, ...task } = command;
  const roller = type === "task" ? entryOf(view.characters, String(character)) : undefined;
  const chance = roller && game.calling.chance(roller, view.pack, task);
  return (
    <Button class="cue" icon={roller ? Dices : Play} onClick={() => send(command)}>
      <span>
        {label} {chance && <span class="figure">{chance.percent(0)}</span>}
      </span>
    </Button>
  );
}
