import type { VNode } from "preact";
import { countFields } from "../../../games/bond/fields.ts";
import { professionSkills } from "../../../games/bond/points.ts";
import { entryOf } from "../../../rules/names.ts";
import { count, listed } from "../../../rules/words.ts";
import { Chip, Chips, Disclosure, Select, Stepper } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Part, pointsText } from "./part.tsx";

export function Profession(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  const { name, years = 0 } = choices.profession ?? {};
  const { points, fame, most } = pack.years;
  const { earmarked } = props.sheet.points;
  const names = Object.keys(pack.professions.list).sort();
  function choose(value: string | undefined): void {
    if (value === undefined) edit(id, { path: ["profession"] });
    else
      edit(
        id,
        { path: ["profession", "name"], value },
        { path: ["profession", "years"], value: years || Math.min(1, most) },
      );
  }
  return (
    <Part
      {...props}
      title="Before the service"
      keys={["profession"]}
      rules={[pack.years, pack.professions]}
      tally={name !== undefined && `+${pointsText(years * points - earmarked)}`}
    >
      <Select
        label="Profession"
        options={[{ value: undefined, label: "None" }, ...names.map((value) => ({ value, label: value }))]}
        value={name}
        onChange={choose}
      />
      {choices.profession && (
        <>
          <Stepper
            name="Years"
            detail={`Each gives ${points} points and ${fame} ${pack.words.fame}`}
            value={years}
            min={0}
            max={most}
            onChange={(value) => edit(id, { path: ["profession", "years"], value })}
          />
          <p class="small muted">The points pay only for {listed(professionSkills(choices, pack), "or")}.</p>
          <Fields {...props} />
        </>
      )}
    </Part>
  );
}

function Fields({ character: { id, choices } }: AgentProps): VNode {
  const pack = usePack();
  const { profession = {} } = choices;
  const { name = "", years = 0, fields = [] } = profession;
  const { foreign, needed } = countFields(profession, pack);
  const own = [...(entryOf(pack.professions.list, name)?.fields ?? []), ...foreign];
  const general = pack.professions.generalFields.filter((field) => !own.includes(field));
  const chip = (field: string): VNode => {
    const isTaken = fields.includes(field);
    const toggle = () => edit(id, { path: ["profession", "fields"], [isTaken ? "drop" : "add"]: field });
    return (
      <Chip key={field} pressed={isTaken} onClick={toggle}>
        {field}
      </Chip>
    );
  };
  return (
    <>
      <Chips label={`Fields of Experience: ${needed} of ${count(years, "year")} used`}>{own.map(chip)}</Chips>
      <Disclosure
        summary={
          <>
            General Fields{" "}
            <span class="small muted">
              {listed(general.filter((field) => fields.includes(field))) || `${pack.years.generalFields} to a year`}
            </span>
          </>
        }
      >
        <Chips label="General Fields" hideLabel>
          {general.map(chip)}
        </Chips>
      </Disclosure>
    </>
  );
}
