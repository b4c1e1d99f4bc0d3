import { Moon } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { heroPoints } from "../../../games/bond/hero-points.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import {
  ASSUMED_WILLPOWER,
  approachTask,
  circumstances,
  isSpent,
  type Meeting,
} from "../../../games/bond/people/approach.ts";
import {
  APPROACHES,
  type Approach,
  type Encounter,
  isSecret,
  type Tactic,
} from "../../../games/bond/people/encounter.ts";
import { isWon, stageTask, suitOf } from "../../../games/bond/people/seduction.ts";
import { qualityName, qualityOdds } from "../../../games/bond/quality.ts";
import type { Person } from "../../../games/bond/scenes/cast.ts";
import { aidsFor } from "../../../games/bond/task.ts";
import { entryOf } from "../../../rules/names.ts";
import { signed } from "../../../rules/words.ts";
import { Button, OddsBar, Stepper } from "../../parts/parts.ts";
import { RealDiceToggle, send, useTable } from "../../seat/seat.ts";
import { Product } from "../roll/product.tsx";
import { Toggles } from "../scenes/toggles.tsx";
import { prospects } from "./prospects.ts";
import { Stages } from "./stages.tsx";

const ROLLS: Readonly<Record<Tactic, string>> = {
  reaction: "Roll Reaction",
  persuade: "Make the case",
  seduce: "Try this stage",
  interrogate: "Question, in secret",
  torture: "Apply duress, in secret",
};

const PREPARED_BY = { reaction: "customs", seduce: "connoisseur" } as const;

/** One approach: its odds, what bears on them, and the roll. */
export function Approaching({
  tactic,
  encounter,
  actor,
}: {
  tactic: Tactic;
  encounter: Encounter;
  actor: Person;
}): VNode {
  const { view, isGm } = useTable<BondKit>();
  const { pack } = view;
  const [chosen, setChosen] = useState<string[]>([]);
  const [modifier, setModifier] = useState(0);
  const [wanted, setPledge] = useState(0);
  const moment = circumstances(tactic, pack);
  const aids = aidsFor(actor, APPROACHES[tactic], pack).filter(
    ({ label, steps, usesLeft }) => label !== "Appearance" && steps > 0 && usesLeft !== 0,
  );
  const help = Object.fromEntries(aids.map(({ label, steps }) => [label, { ease: steps }]));
  const offered = { ...moment, ...help };
  const picked = (all: object): string[] => Object.keys(all).filter((label) => chosen.includes(label));
  const modifiers = [
    ...picked(offered).map((label) => ({ label, steps: offered[label]?.ease ?? 0 })),
    { label: "Modifier", steps: modifier },
  ];
  const subject = entryOf(view.characters, encounter.subject.character);
  const meeting: Meeting = { encounter, actor, subject, modifiers, pack };
  const suit = suitOf(encounter, pack);
  if (tactic === "seduce" && isWon(suit, pack)) return <Stages meeting={meeting} />;

  const task = tactic === "seduce" ? stageTask(suit, meeting) : approachTask(tactic, meeting);
  const mostPledge = isSecret(tactic) && !actor.choices.npc ? Math.min(4, heroPoints(actor, pack).value) : 0;
  const pledge = Math.min(wanted, mostPledge);
  const isDone = !isGm && isSpent(tactic, encounter, pack);
  const first = entryOf(PREPARED_BY, tactic);
  const roll = (approach: Approach, keys?: object): unknown =>
    send({ type: "approach", encounter: encounter.id, approach, ...keys });
  return (
    <div class="columns approaching">
      <div class="stack tight">
        {tactic === "seduce" && <Stages meeting={meeting} />}
        <OddsBar label={`Odds of ${task.roll.label}`} segments={prospects(tactic, task, meeting, pledge)} />
        <div class="scene-roll-row">
          <Button
            variant="primary"
            disabled={isDone}
            onClick={() => roll(tactic, { circumstances: picked(moment), using: picked(help), modifier, pledge })}
          >
            {isDone ? "The Reaction stands" : ROLLS[tactic]}
          </Button>
          {(isGm || !isSecret(tactic)) && <RealDiceToggle />}
        </div>
        {!subject && tactic !== "reaction" && (
          <p class="small muted">
            These odds assume Willpower {ASSUMED_WILLPOWER}
            {tactic === "seduce" && " and no weakness"}.
          </p>
        )}
        {isSecret(tactic) && <p class="small muted">Only the GM learns whether what is heard is true.</p>}
        {first && <Preparation approach={first} meeting={meeting} onClick={() => roll(first)} />}
        {isGm && tactic === "interrogate" && encounter.sessions > 0 && (
          <Button icon={Moon} onClick={() => send({ type: "let-sleep", encounter: encounter.id })}>
            Let them sleep
          </Button>
        )}
      </div>
      <div class="stack tight">
        <Product task={task} label={task.name} />
        <Toggles label="What counts" options={offered} chosen={chosen} onChange={setChosen} />
        <Stepper name="Modifier" value={modifier} shown={signed(modifier)} min={-9} max={9} onChange={setModifier} />
        {mostPledge > 0 && (
          <Stepper
            name={`${pack.words.heroPoint}s pledged`}
            detail="Spent whatever the dice say"
            value={pledge}
            min={0}
            max={mostPledge}
            onChange={setPledge}
          />
        )}
      </div>
    </div>
  );
}

interface PreparationProps {
  readonly approach: "customs" | "connoisseur";
  readonly meeting: Meeting;
  readonly onClick: () => unknown;
}

function Preparation({ approach, meeting, onClick }: PreparationProps): VNode {
  const { encounter, pack } = meeting;
  const result = encounter[approach];
  if (result)
    return (
      <p class="small muted">
        {APPROACHES[approach]}: {qualityName(result, pack)}, and counted above.
      </p>
    );
  const { successChance } = approachTask(approach, { ...meeting, modifiers: [] });
  return (
    <Button onClick={onClick}>
      First, {APPROACHES[approach]}{" "}
      <span class="figure muted">{qualityOdds(successChance.value, pack).failure.not().percent()}</span>
    </Button>
  );
}
