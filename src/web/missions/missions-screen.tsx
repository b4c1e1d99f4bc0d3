import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { teamOf, titleOf } from "../../campaign/commands/missions.ts";
import { nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { listed } from "../../rules/words.ts";
import { Invitation } from "../campaign/invitation.tsx";
import { capital, one } from "../frame/wording.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { Button, Screen } from "../parts/parts.ts";
import type { RouteProps } from "../route.ts";
import { go, hrefTo, send, useTable } from "../seat/seat.ts";
import { MissionScreen } from "./mission-screen.tsx";
import { StateTag } from "./state-tag.tsx";
import "./missions.css";

const plan = oneAtATime(async () => {
  const sent = await send({ type: "plan-mission" });
  if (sent.ok && sent.value) go(hrefTo("missions", sent.value.id));
});

export function MissionsScreen({ rest: [id = ""] }: RouteProps): VNode {
  const { view, words, isGm } = useTable();
  const shown = entryOf(view.missions, id);
  if (shown) return <MissionScreen key={id} mission={shown} />;

  const missions = Object.values(view.missions).sort((a, b) => b.number - a.number);
  const none = isGm
    ? `${capital(one(words.mission))} has a briefing, a team and a few scenes. Its debrief gives the whole team their experience.`
    : `The ${words.gm} has not briefed you yet.`;
  const planner = isGm && (
    <Button variant="primary" icon={Plus} label={`Plan ${one(words.mission)}`} onClick={plan}>
      {missions.length > 0 ? "Plan" : `Plan ${one(words.mission)}`}
    </Button>
  );
  return (
    <Screen title={capital(`${words.mission}s`)} actions={missions.length > 0 && planner}>
      {missions.length === 0 && (
        <Invitation title={`No ${words.mission}s yet`} text={none}>
          <div>{planner}</div>
        </Invitation>
      )}
      <ol class="tiles missions">
        {missions.map((mission) => (
          <li key={mission.id}>
            <a class="mission card" href={hrefTo("missions", mission.id)}>
              <span class="mission-number band display">{String(mission.number).padStart(2, "0")}</span>
              <div class="stack tight">
                <div class="cluster spread">
                  <h2>{titleOf(mission)}</h2>
                  <StateTag mission={mission} />
                </div>
                {mission.briefing && <p class="mission-excerpt">{mission.briefing}</p>}
                <p class="small muted">{listed(teamOf(view, mission.team).map(nameOf)) || "No team yet"}</p>
              </div>
            </a>
          </li>
        ))}
      </ol>
    </Screen>
  );
}
