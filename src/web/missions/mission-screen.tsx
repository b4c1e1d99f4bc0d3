import { ArrowRight, Flag, Megaphone, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { teamOf, titleOf } from "../../campaign/commands/missions.ts";
import { standingIn } from "../../campaign/standing.ts";
import { thingKey } from "../../rules/campaign.ts";
import { nameOf } from "../../rules/character.ts";
import type { Mission } from "../../rules/mission.ts";
import { listed } from "../../rules/words.ts";
import { Button, Screen, Section, TextField } from "../parts/parts.ts";
import { go, hrefTo, type Sent, send, UndoButton, useHistory, useTable } from "../seat/seat.ts";
import { Debrief } from "./debrief.tsx";
import { Scenes } from "./scenes.tsx";
import { StateTag } from "./state-tag.tsx";
import { TeamPicker } from "./team-picker.tsx";

function change({ id }: Mission, changes: Partial<Mission>): Promise<Sent> {
  return send({ type: "edit-mission", mission: id, ...changes });
}

export function MissionScreen({ mission }: { mission: Mission }): VNode {
  const { words, panels, isGm } = useTable();
  const [isDebriefing, setDebriefing] = useState(false);
  const { id, state } = mission;

  function remove(): void {
    go(hrefTo("missions"), { replace: true });
    send({ type: "delete-mission", mission: id }, { toast: true });
  }
  const actions = (
    <>
      {state === "planned" && (
        <Button variant="primary" icon={Megaphone} onClick={() => send({ type: "brief-mission", mission: id })}>
          Brief the team
        </Button>
      )}
      {state === "briefed" && (
        <>
          <Button icon={Flag} onClick={() => setDebriefing(true)}>
            Debrief
          </Button>
          <Button variant="primary" icon={ArrowRight} href={hrefTo("table")}>
            To the table
          </Button>
        </>
      )}
      <UndoButton about={thingKey("missions", id)} />
    </>
  );
  return (
    <Screen
      title={titleOf(mission)}
      eyebrow={`${words.mission} ${mission.number}`}
      detail={<StateTag mission={mission} />}
      actions={isGm && actions}
    >
      <div class="columns">
        <div class="stack loose">
          {state === "ended" && <Ending mission={mission} />}
          <Briefing mission={mission} />
          <Team mission={mission} />
          {panels.Mission && <panels.Mission mission={mission} />}
        </div>
        {(isGm || mission.scenes.length > 0) && <Scenes mission={mission} />}
      </div>
      {isGm && (
        <div class="no-print">
          <Button variant="danger" icon={Trash2} onClick={remove}>
            Delete this {words.mission}
          </Button>
        </div>
      )}
      {isDebriefing && <Debrief mission={mission} onClose={() => setDebriefing(false)} />}
    </Screen>
  );
}

function Ending({ mission }: { mission: Mission }): VNode {
  const { isGm } = useTable();
  const { entries } = useHistory(thingKey("missions", mission.id));
  const awards = standingIn(entries).findLast(({ type }) => type === "end-mission");
  return (
    <Section title="Debrief">
      {awards && <p class="small">{awards.text}.</p>}
      {isGm ? (
        <TextField
          label="How it went"
          multiline
          value={mission.debrief}
          onSave={(debrief) => change(mission, { debrief })}
        />
      ) : (
        <p class="prose">{mission.debrief}</p>
      )}
    </Section>
  );
}

function Briefing({ mission }: { mission: Mission }): VNode {
  if (!useTable().isGm) {
    return (
      <Section title="Briefing">
        <p class="prose">{mission.briefing || "Your orders were given in person."}</p>
      </Section>
    );
  }
  return (
    <Section title="Briefing">
      <TextField
        label="Title"
        placeholder="Untitled"
        value={mission.title}
        onSave={(title) => change(mission, { title })}
      />
      <TextField
        label="What the team is told"
        multiline
        hint={mission.state === "planned" ? "Players see none of this until you brief the team." : undefined}
        value={mission.briefing}
        onSave={(briefing) => change(mission, { briefing })}
      />
    </Section>
  );
}

function Team({ mission }: { mission: Mission }): VNode {
  const { view, isGm } = useTable();
  const hasParty = teamOf(view, Object.keys(view.characters)).length > 0;
  return (
    <Section title="Team">
      {isGm && mission.state !== "ended" && hasParty ? (
        <TeamPicker mission={mission} hideLabel />
      ) : (
        <p>{listed(teamOf(view, mission.team).map(nameOf)) || "Nobody yet."}</p>
      )}
    </Section>
  );
}
