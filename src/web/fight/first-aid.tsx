import { BriefcaseMedical } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../rules/character.ts";
import type { Style } from "../../rules/fight/combat.ts";
import { passChances } from "../../rules/fight/report.ts";
import type { Kit } from "../../rules/kit.ts";
import type { Result } from "../../rules/problem.ts";
import type { Roll } from "../../rules/roll.ts";
import { signed } from "../../rules/words.ts";
import { RollDialog } from "../character/roll-dialog.tsx";
import { Button, OddsBar, Problems, Select, Stepper } from "../parts/parts.ts";
import type { HealthProps } from "./arena.ts";
import { segmentsOf } from "./report.tsx";

interface Props<K extends Kit, S extends Style> extends HealthProps<K, S> {
  /** Why it can do nothing, as the end of a sentence that begins with the patient's name. */
  readonly beyond?: string;
  /** What a success brings. */
  readonly brings: string;
  rollOf(medic: HealthProps<K, S>["who"], modifier: number): Result<Roll<boolean>>;
}

export function FirstAid<K extends Kit, S extends Style>({
  fight,
  who,
  medics,
  beyond,
  brings,
  rollOf,
}: Props<K, S>): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Id>();
  const [modifier, setModifier] = useState(0);
  const medic = medics.find(({ id }) => id === chosen) ?? medics[0];
  if (!medic) return null;
  const roll = isOpen && rollOf(medic, modifier);
  const command = { type: "first-aid", fight, fighter: medic.id, target: who.id, modifier };
  return (
    <>
      <Button icon={BriefcaseMedical} disabled={beyond !== undefined} onClick={() => setOpen(true)}>
        First Aid
      </Button>
      {roll && (
        <RollDialog
          title="First Aid"
          eyebrow={`For ${who.name}`}
          command={roll.ok && !beyond ? command : undefined}
          once={beyond !== undefined}
          onClose={() => setOpen(false)}
        >
          {roll.ok ? (
            <OddsBar label="First Aid" segments={segmentsOf(passChances(roll.value), { success: [brings, "good"] })} />
          ) : (
            <Problems problems={roll.problems} />
          )}
          {beyond && <Problems problems={[{ message: `${who.name} ${beyond}.` }]} />}
          <Select
            label="Given by"
            options={medics.map(({ id, name }) => ({ value: id, label: name }))}
            value={medic.id}
            onChange={setChosen}
          />
          <Stepper name="Modifier" value={modifier} shown={signed(modifier)} min={-9} max={9} onChange={setModifier} />
        </RollDialog>
      )}
    </>
  );
}
