import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Fighter } from "../../../games/bond/combat/stance.ts";
import { HARM_NAMES, HARMS, type Harm } from "../../../games/bond/combat/terms.ts";
import { addedWound, blastHarm, fallHarm } from "../../../games/bond/combat/wounds.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { WOUND_NAMES } from "../../../games/bond/sheet.ts";
import { DAMAGE_CLASSES } from "../../../games/bond/terms.ts";
import type { Id } from "../../../rules/character.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import { NumberField, Segmented } from "../../parts/parts.ts";
import { useTable } from "../../seat/seat.ts";

const SOURCES = [
  { value: "wound", label: "A wound" },
  { value: "fall", label: "A fall" },
  { value: "blast", label: "A blast" },
] as const;

export function HarmDialog({ fight, who, close }: { fight?: Id; who: Fighter; close: () => void }): VNode {
  const { pack } = useTable<BondKit>().view;
  const { chart, grenade } = pack.blasts;
  const [source, setSource] = useState<(typeof SOURCES)[number]["value"]>("wound");
  const [wound, setWound] = useState<Harm>("light");
  const [feet, setFeet] = useState<number | undefined>(20);
  const [damageClass, setDamageClass] = useState(grenade);
  const keys = { wound: { wound }, fall: { fall: feet }, blast: { blast: feet, damageClass } }[source];
  const harm = { wound, fall: fallHarm(feet ?? 0, pack), blast: blastHarm(damageClass, feet ?? 0, pack) }[source];
  const isReady = source === "wound" || feet !== undefined;
  const command = { type: "hurt", fight, target: who.id, ...keys };
  const harms = HARMS.slice(1).map((value) => ({ value, label: value.replace(/^./, (first) => first.toUpperCase()) }));
  const classes = DAMAGE_CLASSES.filter((value) => chart[value]).map((value) => ({
    value,
    label: value,
    hint: value === grenade ? "grenade" : undefined,
  }));
  return (
    <RollDialog
      title="Take harm"
      eyebrow={who.name}
      label="Apply"
      command={isReady ? command : undefined}
      onClose={close}
    >
      <Segmented label="From" hideLabel options={SOURCES} value={source} onChange={setSource} />
      {source === "wound" ? (
        <Segmented label="How bad" options={harms} value={wound} onChange={setWound} />
      ) : (
        <NumberField
          label={source === "fall" ? "Height in feet" : "Distance in feet"}
          min={0}
          max={1_000_000}
          value={feet}
          onChange={setFeet}
        />
      )}
      {source === "blast" && (
        <Segmented label={pack.words.damageClass} options={classes} value={damageClass} onChange={setDamageClass} />
      )}
      {isReady && (
        <p>
          That is {HARM_NAMES[harm]}. Afterwards:{" "}
          <strong>{WOUND_NAMES[addedWound(who.play.wound, harm, pack)].toLowerCase()}</strong>.
        </p>
      )}
    </RollDialog>
  );
}
