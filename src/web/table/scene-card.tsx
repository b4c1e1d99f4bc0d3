import { ArrowRight, Dices, Flag, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../campaign/commands/missions.ts";
import type { Cue, Mission } from "../../rules/mission.ts";
import { entryOf } from "../../rules/names.ts";
import { Debrief } from "../missions/debrief.tsx";
import { Button } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import "./scene-card.css";

/** For the game master: the notes of the scene in play, its cues, and the way on. */
export function SceneCard({ mission, isBusy }: { mission: Mission; isBusy: boolean }): VNode | null {
  const [isDebriefing, setDebriefing] = useState(false);
  const { scenes } = mission;
  const at = scenes.findIndex(({ state }) => state === "playing");
  const scene = scenes[at];
  const next = scenes.find(({ state }, place) => state === "ahead" && place > at);
  // What a cue has started is not offered again while it is under way.
  const cues = scene?.cues?.filter(({ command }) => !isBusy || command.type === "task");
  if (scenes.length === 0) return null;
  async function playNext(): Promise<void> {
    const sent = await send({ type: "mark-scene", mission: mission.id, scene: next?.id, state: "playing" });
    if (sent.ok) scrollTo({ top: 0 });
  }
  return (
    <section class="card stack scene-card" aria-label="Your notes">
      <p class="eyebrow">{scene ? `Scene ${at + 1} of ${scenes.length} · for your eyes` : "Between scenes"}</p>
      {scene?.notes.trim() && (
        <div class="stack tight">
          {scene.notes.split(/\n\s*\n/).map((paragraph, place) => (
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
          <Button icon={ArrowRight} onClick={playNext}>
            Next: {titleOf(next)}
          </Button>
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
