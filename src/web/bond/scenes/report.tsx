import { Eye, Gavel, Star } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../../campaign/entry.ts";
import { HARM_NAMES } from "../../../games/bond/combat/terms.ts";
import { shiftedWound } from "../../../games/bond/combat/wounds.ts";
import { heroPoints, pointName } from "../../../games/bond/hero-points.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { improved, qualityName } from "../../../games/bond/quality.ts";
import type { RollReport, SceneReport } from "../../../games/bond/scenes/report.ts";
import type { Id } from "../../../rules/character.ts";
import { isRecord } from "../../../rules/data.ts";
import { entryOf } from "../../../rules/names.ts";
import type { ReportProps } from "../../panels.ts";
import { Button, Dialog, IconButton, OddsBar, Segmented, Tag, TextField } from "../../parts/parts.ts";
import { amend, useTable } from "../../seat/seat.ts";
import { qualityChoices, qualitySegments } from "../odds.ts";
import "./scenes.css";

function marksOf({ command }: Entry, key: string): Record<string, unknown> {
  const marks = command?.[key];
  return isRecord(marks) ? marks : {};
}

/** The rolls of one action in a scene, and the points that could still change them. */
export function Report({ entry, report, latest }: ReportProps<BondKit, SceneReport>): VNode {
  const { view, isGm } = useTable<BondKit>();
  const { pack } = view;
  const [ruling, setRuling] = useState<RollReport>();
  const isOpen = latest && entry.command !== undefined;
  return (
    <div class="scene-report">
      {report.rolls.map((roll) => {
        const { mark, label, quality, tops, secret } = roll;
        const spend = { entry, mark };
        const mayMove = isOpen && !roll.overruled;
        return (
          <div key={mark} class="scene-roll">
            <p class="cluster small">
              <span class="scene-roll-name">
                {label}{" "}
                {roll.roll !== undefined && (
                  <span class="figure muted">
                    {roll.roll}
                    {roll.successChance !== undefined && ` against ${roll.successChance}`}
                  </span>
                )}
              </span>
              {secret && <Tag>secret</Tag>}
              {roll.earned && <Tag tone="accent">+1 {pack.words.heroPoint}</Tag>}
              <Tag tone={quality === "failure" ? "danger" : "accent"}>{qualityName(quality, pack)}</Tag>
              {isOpen && isGm && (
                <IconButton icon={Gavel} label={`Overrule ${label}`} onClick={() => setRuling(roll)} />
              )}
            </p>
            {tops && <OddsBar label={label} segments={qualitySegments(tops, pack)} roll={roll.roll} size="compact" />}
            <div class="cluster scene-offers">
              {mayMove && !secret && quality !== 1 && !entryOf(view.characters, roll.character)?.choices.npc && (
                <Spend {...spend} as="hero" by={roll.character} buys={qualityName(improved(quality, 1), pack)} />
              )}
              {mayMove && roll.aimedAt && quality !== "failure" && (
                <Spend {...spend} as="survival" by={roll.aimedAt} buys={qualityName(improved(quality, -1), pack)} />
              )}
            </div>
          </div>
        );
      })}
      <div class="cluster scene-offers">
        {isOpen &&
          report.wounds.map(({ mark, character, name, wound }) => (
            <Spend
              key={mark}
              entry={entry}
              mark={mark}
              as="hero"
              by={character}
              buys={`${name} takes ${HARM_NAMES[shiftedWound(wound, -1)]}`}
            />
          ))}
        {isOpen && report.revealable && (
          <Button icon={Eye} onClick={() => amend(entry.id, { reveal: true })}>
            Tell the players the truth
          </Button>
        )}
      </div>
      {ruling && <Ruling entry={entry} roll={ruling} close={() => setRuling(undefined)} />}
    </div>
  );
}

interface SpendProps {
  readonly entry: Entry;
  readonly mark: string;
  readonly as: "hero" | "survival";
  readonly by: Id;
  readonly buys: string;
}

/** One more point, if its owner has one and this seat may spend it. */
function Spend({ entry, mark, as, by, buys }: SpendProps): VNode | null {
  const { view, seat, isGm } = useTable<BondKit>();
  const owner = entryOf(view.characters, by);
  if (!owner || !(isGm || owner.seat === seat.id) || heroPoints(owner, view.pack).value === 0) return null;
  const marks = marksOf(entry, as);
  return (
    <Button
      class="hero-point"
      icon={Star}
      onClick={() => amend(entry.id, { [as]: { ...marks, [mark]: Number(marks[mark] ?? 0) + 1 } })}
    >
      {pointName(owner, view.pack)}: {buys}
    </Button>
  );
}

function Ruling({ entry, roll, close }: { entry: Entry; roll: RollReport; close: () => void }): VNode {
  const { pack } = useTable<BondKit>().view;
  const [quality, setQuality] = useState(roll.quality);
  const [reason, setReason] = useState("");
  async function rule(): Promise<void> {
    const overrule = { ...marksOf(entry, "overrule"), [roll.mark]: { quality, reason } };
    if ((await amend(entry.id, { overrule })).ok) close();
  }
  const footer = (
    <Button variant="primary" onClick={rule}>
      Overrule
    </Button>
  );
  return (
    <Dialog title={roll.label} eyebrow="Overrule" footer={footer} onClose={close}>
      <Segmented label="Result" options={qualityChoices(pack)} value={quality} onChange={setQuality} />
      <TextField
        label="Reason"
        hint={roll.secret ? undefined : "The players read it too."}
        value={reason}
        onInput={setReason}
      />
    </Dialog>
  );
}
