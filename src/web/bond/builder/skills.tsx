import type { VNode } from "preact";
import { properSkills, skillRule, withoutSubject } from "../../../games/bond/catalogues.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { isSwitchedOff } from "../../../games/bond/people/switches.ts";
import { UNPLAYED } from "../../../games/bond/play.ts";
import { professionSkills, skillCost, skillsCost } from "../../../games/bond/points.ts";
import { abilitiesOf, formulaOf, isFreeSkill, levelCap, primaryChance } from "../../../games/bond/scores.ts";
import { CHARACTERISTIC_NAMES, isCharacteristic } from "../../../games/bond/terms.ts";
import { entryOf } from "../../../rules/names.ts";
import { listed } from "../../../rules/words.ts";
import { classes, Select, Stepper, TextField } from "../../parts/parts.ts";
import { edit, useTable } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { SubjectAdder } from "../subject-adder.tsx";
import { Part, pointsText } from "./part.tsx";

export function Skills(props: AgentProps): VNode {
  const { pack, settings } = useTable<BondKit>().view;
  const { id, choices } = props.character;
  const fixed = abilitiesOf(choices, pack);
  const open = Object.entries(pack.skills.list)
    .filter(([name, { subjects }]) => !subjects && !fixed.includes(name) && !isSwitchedOff(name, settings.options))
    .map(([name]) => name);
  // Whatever was chosen stays in view, even where the rules now forbid it, so that it can be lowered.
  const names = [...new Set([...open, ...Object.keys(choices.skills ?? {})])].sort();
  return (
    <Part
      {...props}
      title="Skills"
      keys={["skills", "ability"]}
      rules={[pack.skills, pack.skillCosts, pack.levelCap, pack.abilities]}
      tally={pointsText(skillsCost(choices, pack))}
    >
      <div class="skill-steppers">
        {names.map((name) => (
          <Skill key={name} {...props} name={name} />
        ))}
      </div>
      <div class="columns">
        <SubjectAdder
          price={pack.skillCosts.skill}
          onAdd={(name) => edit(id, { path: ["skills", name], value: entryOf(choices.skills ?? {}, name) ?? 1 })}
        />
        {(pack.abilities.pickOne.length > 0 || choices.ability) && <Ability {...props} />}
      </div>
      {fixed.length > 0 && !choices.npc && (
        <p class="small muted">
          {listed(fixed)} come free, at {pack.abilities.chance}.
        </p>
      )}
    </Part>
  );
}

function Skill({ character: { id, choices }, name }: AgentProps & { name: string }): VNode {
  const pack = usePack();
  const created = { choices, play: UNPLAYED };
  const least = isFreeSkill(name, pack) ? 1 : 0;
  const level = Math.max(least, entryOf(choices.skills ?? {}, name) ?? 0);
  const cap = levelCap(created, name, pack)?.value ?? 99;
  const formula = formulaOf(name, pack).map((part) =>
    isCharacteristic(part) ? CHARACTERISTIC_NAMES[part].aliases[0] : part,
  );
  const notes = [
    formula.join("/"),
    level > 0 && `${pack.words.primaryChance} ${primaryChance(created, name, pack).value}`,
    level === cap && "at its cap",
    level > cap && `its cap is ${cap}`,
  ];
  const isProfessional = professionSkills(choices, pack).includes(withoutSubject(name));
  return (
    <div class={classes("skill-stepper", level > 0 && "held", level > cap && "over")}>
      <Stepper
        name={name}
        detail={
          <>
            {notes.filter(Boolean).join(" · ")} {isProfessional && <b>{choices.profession?.name}</b>}
          </>
        }
        value={level}
        shown={level}
        min={least}
        max={Math.max(cap, level)}
        price={choices.npc ? undefined : skillCost(name, level + 1, pack) - skillCost(name, level, pack)}
        onChange={(next) => edit(id, { path: ["skills", name], value: next > least ? next : undefined })}
      />
    </div>
  );
}

/** The one more fixed skill that some packs give. */
function Ability({ character: { id, choices } }: AgentProps): VNode {
  const pack = usePack();
  const { ability } = choices;
  const kind = ability && withoutSubject(ability);
  const pick = (value: string | undefined) => edit(id, { path: ["ability"], value });
  const takesSubject = (name: string): boolean => skillRule(name, pack)?.subjects === true;
  const options = properSkills(pack.abilities.pickOne, pack).map((value) => ({ value, label: value }));
  return (
    <div class="stack tight">
      <Select
        label={`One more free skill, at ${pack.abilities.chance}`}
        options={[{ value: undefined, label: "None yet" }, ...options]}
        value={kind}
        onChange={(name) => pick(name && takesSubject(name) ? `${name} (Russian)` : name)}
      />
      {ability && kind && takesSubject(kind) && (
        <TextField
          label={`Which ${kind}`}
          maxLength={60}
          value={ability.slice(kind.length + 2, -1)}
          onSave={(typed) => typed.trim() && pick(`${kind} (${typed.trim()})`)}
        />
      )}
    </div>
  );
}
