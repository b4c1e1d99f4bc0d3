import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type AftermathReport as Aftermath, aftermathRoll } from "../../../games/2300ad/aftermath.ts";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import type { TaskReport as Task } from "../../../games/2300ad/task.ts";
import { thingKey } from "../../../rules/campaign.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import type { ReportProps } from "../../panels.ts";
import { Button, Die, OddsBar, RuleNote, Switch, Tag } from "../../parts/parts.ts";
import { amend, characterProps } from "../../seat/seat.ts";
import { useAdTable } from "../props.ts";
import { AFTERMATHS, aftermathSegments, RESULTS, taskSegments } from "./segments.ts";
import { TaskDialog } from "./task-dialog.tsx";

export function TaskReport({ entry, report, latest }: ReportProps<AdKit, Task>): VNode {
  const { isGm } = useAdTable();
  const [isFollowing, setFollowing] = useState(false);
  const { bands, roll, bonus, total, target, result, success, overruled } = report;
  const sides = bands.at(-1)?.upTo ?? roll;
  const character = entry.command?.character;
  const counted = total - bonus;
  return (
    <div class="stack tight">
      <div class="cluster spread">
        <p class={`display ad-result ${result}`}>
          {RESULTS[result].label} {overruled && <Tag tone="accent">overruled</Tag>}
        </p>
        <p class="small">
          <Die face={roll} sides={sides} /> {counted !== roll && `as ${counted} `}
          {bonus < 0 ? "−" : "+"} {Math.abs(bonus)} = <strong class="figure">{total}</strong> against{" "}
          <strong class="figure">{target}</strong>
        </p>
      </div>
      <OddsBar label={`Odds of ${report.label}`} segments={taskSegments(bands)} roll={roll} sides={sides} />
      {isGm && latest && typeof character === "string" && (
        <div class="cluster no-print">
          {!success && <Button onClick={() => setFollowing(true)}>What follows?</Button>}
          <Button variant="quiet" onClick={() => amend(entry.id, { overrule: success ? "failure" : "success" })}>
            Call it a {success ? "failure" : "success"}
          </Button>
        </div>
      )}
      {isFollowing && <AftermathDialog character={String(character)} onClose={() => setFollowing(false)} />}
    </div>
  );
}

function AftermathDialog({ character, onClose }: { character: string; onClose(): void }): VNode {
  const { pack } = useAdTable().view;
  const [hazardous, setHazardous] = useState(false);
  const { hazardousDice, sides } = pack.afterFailure;
  return (
    <RollDialog title="What follows" command={{ type: "aftermath", character, hazardous }} onClose={onClose}>
      <OddsBar label="Odds of what follows" segments={aftermathSegments(aftermathRoll(hazardous, pack))} />
      <Switch label="Hazardous" hint={`Roll ${hazardousDice}D${sides}`} checked={hazardous} onChange={setHazardous} />
      <RuleNote rule={pack.afterFailure} />
    </RollDialog>
  );
}

export function AftermathReport({ entry, report, latest }: ReportProps<AdKit, Aftermath>): VNode {
  const table = useAdTable();
  const [isRolling, setRolling] = useState(false);
  const { dice, total, result } = report;
  const { characters, pack } = table.view;
  const { difficulty } = pack.afterFailure;
  const character = Object.values(characters).find(({ id }) => entry.about.includes(thingKey("characters", id)));
  const hero = character && result === "determination" ? characterProps(table, character) : undefined;
  const landed = dice.bands.findIndex(({ value }) => value === result);
  return (
    <div class="stack tight">
      <p class="display ad-result">{AFTERMATHS[result].label}</p>
      {result === "determination" && <p class="small">Try again after a {difficulty} Determination task.</p>}
      <OddsBar label="Odds of what follows" segments={aftermathSegments(dice)} landed={landed} flag={String(total)} />
      {hero?.mine && latest && (
        <div class="cluster no-print">
          <Button icon={Dices} onClick={() => setRolling(true)}>
            Roll Determination
          </Button>
        </div>
      )}
      {hero && isRolling && (
        <TaskDialog hero={hero} skill="determination" difficulty={difficulty} onClose={() => setRolling(false)} />
      )}
    </div>
  );
}
