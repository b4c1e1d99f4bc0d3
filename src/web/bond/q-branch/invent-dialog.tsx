import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rollNames } from "../../../games/bond/catalogues.ts";
import { type Gadget, gadgetEffect } from "../../../games/bond/gear.ts";
import { DAMAGE_CLASSES, type DamageClass } from "../../../games/bond/terms.ts";
import { signed } from "../../../rules/words.ts";
import { Button, Dialog, Problems, Segmented, Select, Stepper, Switch, TextField } from "../../parts/parts.ts";
import { type Sent, send } from "../../seat/seat.ts";
import { usePack } from "../agent.ts";

const KINDS = ["An aid", "A gun", "A blade", "Armour"] as const;

/** An invented gun handles as a pocket pistol does. A house rule can give it other figures. */
const PISTOL = { ease: 0, shots: 1, close: 20, long: [80, 120] as [number, number], jam: 98, draw: 0, reload: 2 };

/** The GM's own gadget, which joins the campaign's catalogue. */
export function InventDialog({ onInvented, onClose }: { onInvented(name: string): void; onClose(): void }): VNode {
  const pack = usePack();
  const [{ name, text, when }, setWords] = useState({ name: "", text: "", when: "" });
  const [kind, setKind] = useState<(typeof KINDS)[number]>("An aid");
  const [rolls, setRolls] = useState<string[]>([]);
  const [steps, setSteps] = useState(2);
  const [uses, setUses] = useState(0);
  const [damageClass, setDamageClass] = useState<DamageClass>("E");
  const [large, setLarge] = useState(false);
  const [sent, setSent] = useState<Sent>();
  const write = (key: string) => (typed: string) => setWords({ name, text, when, [key]: typed });
  const effects: Record<typeof kind, Partial<Gadget>> = {
    "An aid": { helps: { rolls, ease: steps, when: when.trim() || undefined }, uses: uses || undefined },
    "A gun": { weapon: { ...PISTOL, damageClass, rounds: steps } },
    "A blade": { blow: steps },
    Armour: { armour: steps },
  };
  const gadget = { text: text.trim(), large: large || undefined, ...effects[kind] };
  const isAid = kind === "An aid";
  const isWhole = name.trim() !== "" && !(isAid && rolls.length === 0);

  async function invent(): Promise<void> {
    const answer = await send({ type: "invent", name, ...gadget }, { toast: true, inline: true });
    if (!answer.ok) return setSent(answer);
    onInvented(name.trim());
    onClose();
  }
  const footer = (
    <div class="stack tight invention">
      {sent?.ok === false && <Problems problems={sent.problems} />}
      {isWhole && <p class="ware-effect">{gadgetEffect(gadget, pack)}</p>}
      <Button variant="primary" disabled={!isWhole} onClick={invent}>
        Add it to the catalogue
      </Button>
    </div>
  );
  return (
    <Dialog title="Invent a gadget" eyebrow="Q Branch" footer={footer} onClose={onClose}>
      <TextField label="Name" placeholder="Exploding Alarm Clock" maxLength={80} value={name} onInput={write("name")} />
      <TextField label="What Q says of it" maxLength={500} value={text} onInput={write("text")} />
      <Segmented
        label="It is"
        options={KINDS.map((value) => ({ value, label: value }))}
        value={kind}
        onChange={setKind}
      />
      {isAid && (
        <>
          {[...rolls, undefined].map((roll, place) => (
            <Select
              key={place}
              label={place === 0 ? "It helps" : "And also"}
              options={[
                ...(place > 0 ? [{ value: undefined, label: "Nothing else" }] : []),
                ...Object.keys(rollNames(pack))
                  .filter((other) => other === roll || !rolls.includes(other))
                  .sort()
                  .map((value) => ({ value, label: value })),
              ]}
              value={roll}
              onChange={(to) => setRolls(rolls.toSpliced(place, 1, ...(to ? [to] : [])))}
            />
          ))}
          <TextField label="Only when" placeholder="Always" value={when} onInput={write("when")} />
        </>
      )}
      {kind === "A gun" && (
        <Select
          label={pack.words.damageClass}
          options={DAMAGE_CLASSES.map((value) => ({ value, label: value }))}
          value={damageClass}
          onChange={setDamageClass}
        />
      )}
      <div>
        <Stepper
          name={isAid ? "Modifier" : kind === "A gun" ? "Rounds" : `Steps of ${pack.words.damageClass}`}
          value={steps}
          shown={isAid ? signed(steps) : steps}
          min={1}
          max={10}
          onChange={setSteps}
        />
        {isAid && (
          <Stepper name="Uses in a mission" value={uses} shown={uses || "any"} min={0} max={20} onChange={setUses} />
        )}
      </div>
      <Switch
        label="Large"
        hint={`It costs ${pack.requisitions.large}, in place of ${pack.requisitions.personal}.`}
        checked={large}
        onChange={setLarge}
      />
    </Dialog>
  );
}
