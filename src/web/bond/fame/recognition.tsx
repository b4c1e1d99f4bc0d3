import { EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recognitionOdds } from "../../../games/bond/fame.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { forQuality } from "../../../games/bond/quality.ts";
import { characteristic } from "../../../games/bond/scores.ts";
import type { Quality } from "../../../games/bond/terms.ts";
import { type Id, nameOf } from "../../../rules/character.ts";
import { entryOf } from "../../../rules/names.ts";
import { signed } from "../../../rules/words.ts";
import { Button, OddsBar, RuleNote, type Segment, Select, Stepper } from "../../parts/parts.ts";
import { RealDiceToggle, send, useTable } from "../../seat/seat.ts";
import type { AgentProps } from "../agent.ts";
import { qualityChoices } from "../odds.ts";

/** The chance of being known, which anyone may work out, and the roll, which is the GM's secret. */
export function Recognition({ character, sheet }: AgentProps): VNode {
  const { view, isGm } = useTable<BondKit>();
  const { pack } = view;
  const [who, setWho] = useState<Id>();
  const [guess, setGuess] = useState(10);
  const [disguise, setDisguise] = useState<Quality>();
  const [modifier, setModifier] = useState(0);
  const [answer, setAnswer] = useState<string>();
  const others = Object.values(view.characters).filter(({ id, choices }) => choices.npc && id !== character.id);
  const observer = entryOf(view.characters, who ?? "");
  const look = {
    perception: observer ? characteristic(observer, "Perception", pack).value : guess,
    disguise,
    modifier,
  };
  const odds = recognitionOdds({ ...look, fame: sheet.fame.value }, pack);
  const segments: Segment[] = [
    { label: "Recognised", chance: odds.yes, tone: "worst" },
    { label: "Half remembered", chance: odds.perhaps, tone: "bad" },
    { label: "Not known", chance: odds.no, tone: "none" },
  ];
  const disguises = qualityChoices(pack).map((choice) => ({
    ...choice,
    hint: signed(forQuality(pack.recognition.disguise, choice.value)),
  }));

  async function roll(): Promise<void> {
    const sent = await send({
      type: "recognise",
      character: character.id,
      observer: observer && nameOf(observer),
      ...look,
    });
    if (sent.ok) setAnswer(sent.value?.text);
  }
  return (
    <>
      <OddsBar label="The chance of being known" segments={segments} />
      {others.length > 0 && (
        <Select
          label="Observer"
          options={[
            { value: undefined, label: "Anyone" },
            ...others.map((one) => ({ value: one.id, label: nameOf(one) })),
          ]}
          value={who}
          onChange={setWho}
        />
      )}
      <div>
        <Stepper
          name="Perception"
          detail="The observer's"
          value={look.perception}
          min={1}
          max={pack.characteristics.most}
          disabled={observer !== undefined}
          onChange={setGuess}
        />
        <Stepper name="Modifier" value={modifier} shown={signed(modifier)} min={-20} max={20} onChange={setModifier} />
      </div>
      <Select
        label="Disguise"
        options={[{ value: undefined, label: "None" }, ...disguises]}
        value={disguise}
        onChange={setDisguise}
      />
      {isGm ? (
        <>
          {answer && <p class="card display">{answer}</p>}
          <div class="adder">
            <Button variant="primary" icon={EyeOff} onClick={roll}>
              Roll in secret
            </Button>
            <RealDiceToggle />
          </div>
        </>
      ) : (
        <RuleNote rule={pack.recognition} />
      )}
    </>
  );
}
