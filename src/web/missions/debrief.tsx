import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { teamOf, titleOf } from "../../campaign/commands/missions.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import { type Award, MISSION_OUTCOMES, type Mission, type MissionOutcome } from "../../rules/mission.ts";
import { listed } from "../../rules/words.ts";
import { capital } from "../frame/wording.ts";
import { Button, Dialog, Monogram, NumberField, Problems, Segmented, TextField } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { OUTCOMES } from "./state-tag.tsx";
import { TeamPicker } from "./team-picker.tsx";

type Adjustment = Omit<Award, "mission">;

const CHOICES = MISSION_OUTCOMES.map((value) => ({ value, label: OUTCOMES[value] }));

/** The whole team's awards, previewed by the rule that will give them, and given as one action. */
export function Debrief({ mission, onClose }: { mission: Mission; onClose(): void }): VNode {
  const { game, view, words } = useTable();
  const [outcome, setOutcome] = useState<MissionOutcome>("success");
  const [adjusted, setAdjusted] = useState<Readonly<Record<Id, Adjustment>>>({});
  const [debrief, setDebrief] = useState(mission.debrief);
  const team = teamOf(view, mission.team).map((member) => {
    const adjustment = adjusted[member.id] ?? {};
    return { member, adjustment, gain: game.award(member, view.pack, { mission: outcome, ...adjustment }) };
  });

  const absent = teamOf(view, Object.keys(view.characters)).filter(({ id }) => !mission.team.includes(id));
  // Once offered, it stays, so that it does not vanish under the finger that adds the last of them.
  const [mayChoose] = useState(absent.length > 0 || team.some(({ gain }) => !gain.ok));
  const leftOut = `${listed(absent.map(nameOf))} ${absent.length > 1 ? "are" : "is"} not on the team, and will gain nothing.`;

  async function end(): Promise<void> {
    const adjustments = Object.fromEntries(team.map(({ member, adjustment }) => [member.id, adjustment]));
    const sent = await send(
      { type: "end-mission", mission: mission.id, outcome, debrief, adjustments },
      { toast: true },
    );
    if (sent.ok) onClose();
  }
  const footer = (
    <Button wide variant="primary" disabled={team.some(({ gain }) => !gain.ok)} onClick={end}>
      End the {words.mission}
    </Button>
  );
  return (
    <Dialog title="Debrief" eyebrow={titleOf(mission)} footer={footer} onClose={onClose}>
      <Segmented label="Outcome" options={CHOICES} value={outcome} onChange={setOutcome} />
      {mayChoose && <TeamPicker mission={mission} />}
      {absent.length > 0 && <Problems reminders={[{ message: leftOut }]} />}
      {team.map(({ member, adjustment, gain }) => {
        const adjust = (changes: Adjustment): void =>
          setAdjusted({ ...adjusted, [member.id]: { ...adjustment, ...changes } });
        return (
          <fieldset key={member.id} class="debriefed" aria-label={nameOf(member)}>
            <div class="debriefed-gain">
              <Monogram name={member.choices.name} />
              <div>
                <h3>{nameOf(member)}</h3>
                {gain.ok ? (
                  <p class="small">{capital(gain.value.text)}</p>
                ) : (
                  <Problems problems={gain.problems.slice(0, 1)} />
                )}
              </div>
            </div>
            <NumberField
              label="Adjust by"
              placeholder="0"
              value={adjustment.points}
              onChange={(points) => adjust({ points })}
            />
            {adjustment.points || adjustment.reason ? (
              <TextField
                label="Reason"
                value={adjustment.reason ?? ""}
                onInput={(reason) => adjust({ reason: reason || undefined })}
              />
            ) : null}
          </fieldset>
        );
      })}
      <TextField label="How it went" multiline value={debrief} onInput={setDebrief} />
    </Dialog>
  );
}
