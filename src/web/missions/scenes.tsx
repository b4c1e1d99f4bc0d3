import { ArrowDown, ArrowUp, Check, Play, Plus, RotateCcw, SkipForward, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../campaign/commands/missions.ts";
import type { Mission, Scene } from "../../rules/mission.ts";
import { Button, classes, Dialog, IconButton, Row, Rows, Section, Tag, TextField } from "../parts/parts.ts";
import { go, hrefTo, type Sent, send, useTable } from "../seat/seat.ts";

const STATES = { ahead: undefined, playing: "Now", done: "Done", skipped: "Skipped" } as const;

export function Scenes({ mission }: { mission: Mission }): VNode {
  const { isGm } = useTable();
  const [title, setTitle] = useState("");
  const [openId, setOpen] = useState<string>();
  const open = mission.scenes.find(({ id }) => id === openId);
  const hint = "Keep it short. Each scene should move the plot or a character, and one that does not can be skipped.";
  // Whatever was being played is over once the mission is.
  const scenes = mission.scenes.map(
    (scene): Scene => (mission.state === "ended" && scene.state === "playing" ? { ...scene, state: "done" } : scene),
  );

  function add(event: Event): void {
    event.preventDefault();
    if (title.trim()) send({ type: "add-scene", mission: mission.id, title: title.trim() });
    setTitle("");
  }
  return (
    <Section
      title="Scenes"
      class={classes(mission.state === "briefed" && "scenes-first")}
      hint={mission.scenes.length === 0 ? hint : undefined}
    >
      <Rows>
        {scenes.map((scene, index) => (
          <Row
            key={scene.id}
            lead={<span class={classes("scene-number figure", scene.state)}>{index + 1}</span>}
            title={
              <>
                {scene.state === "skipped" ? <s>{titleOf(scene)}</s> : titleOf(scene)}{" "}
                {STATES[scene.state] && (
                  <Tag tone={scene.state === "playing" ? "accent" : undefined}>{STATES[scene.state]}</Tag>
                )}
              </>
            }
            detail={isGm && (scene.purpose || (scene.state === "ahead" && "How does it move the plot or a character?"))}
            onClick={isGm ? () => setOpen(scene.id) : undefined}
          >
            {isGm && mission.state !== "ended" && <Marks mission={mission} scene={scene} />}
          </Row>
        ))}
      </Rows>
      {isGm && (
        <form class="adder no-print" onSubmit={add}>
          <TextField label="New scene" hideLabel placeholder="A new scene" value={title} onInput={setTitle} />
          <Button submit icon={Plus} label="Add the scene" />
        </form>
      )}
      {open && <SceneEditor mission={mission} scene={open} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}

interface SceneProps {
  readonly mission: Mission;
  readonly scene: Scene;
}

function Marks({ mission, scene }: SceneProps): VNode {
  const mark = (state: Scene["state"]) => () =>
    send({ type: "mark-scene", mission: mission.id, scene: scene.id, state });
  async function play(): Promise<void> {
    const sent = await mark("playing")();
    if (sent.ok && mission.state === "briefed") go(hrefTo("table"));
  }
  const title = titleOf(scene);
  const isOver = scene.state === "done" || scene.state === "skipped";
  return (
    <>
      {scene.state === "ahead" && <IconButton icon={Play} label={`Play ${title}`} onClick={play} />}
      {scene.state === "playing" && <IconButton icon={Check} label={`Finish ${title}`} onClick={mark("done")} />}
      <IconButton
        icon={isOver ? RotateCcw : SkipForward}
        label={`${isOver ? "Put back" : "Skip"} ${title}`}
        onClick={mark(isOver ? "ahead" : "skipped")}
      />
    </>
  );
}

function SceneEditor({ mission, scene, onClose }: SceneProps & { onClose(): void }): VNode {
  const place = { mission: mission.id, scene: scene.id };
  const change = (changes: object): Promise<Sent> => send({ type: "edit-scene", ...place, ...changes });
  const at = mission.scenes.indexOf(scene);
  function remove(): void {
    onClose();
    send({ type: "delete-scene", ...place }, { toast: true });
  }
  const footer = (
    <>
      <IconButton icon={Trash2} label="Delete the scene" onClick={remove} />
      <IconButton icon={ArrowUp} label="Move earlier" disabled={at === 0} onClick={() => change({ to: at - 1 })} />
      <IconButton
        icon={ArrowDown}
        label="Move later"
        disabled={at === mission.scenes.length - 1}
        onClick={() => change({ to: at + 1 })}
      />
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`Scene ${at + 1}`} footer={footer} onClose={onClose}>
      <TextField label="Title" value={scene.title} onSave={(title) => change({ title })} />
      <TextField
        label="How it moves the plot or a character"
        wraps
        maxLength={500}
        value={scene.purpose}
        onSave={(purpose) => change({ purpose })}
      />
      <TextField label="Your notes" multiline value={scene.notes} onSave={(notes) => change({ notes })} />
    </Dialog>
  );
}
