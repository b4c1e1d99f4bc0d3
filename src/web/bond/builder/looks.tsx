import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { appearancesIn, looksOf, MEASURES, type Measure, rowOf, rowSpan, SCALES } from "../../../games/bond/looks.ts";
import { inCentimetres, inKilograms } from "../../../games/bond/measure.ts";
import { SEXES } from "../../../rules/people-names.ts";
import { signed } from "../../../rules/words.ts";
import { capital } from "../../frame/wording.ts";
import { Segmented, Select, TextField } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Part, pointsText } from "./part.tsx";

const EXAMPLES = { height: `5'9" or 175 cm`, weight: "165 lb or 75 kg" };

const METRIC = {
  height: (inches: number) => `${inCentimetres(inches)} cm`,
  weight: (pounds: number) => `${inKilograms(pounds)} kg`,
};

export function Looks(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  const face = appearancesIn(pack).find(([name]) => name === choices.appearance)?.[1];
  return (
    <Part
      {...props}
      title="Looks"
      keys={["sex", "height", "weight", "appearance"]}
      rules={[pack.build, pack.proportion, pack.appearances]}
      tally={pointsText(looksOf(choices, pack).reduce((all, { cost }) => all + cost, 0))}
    >
      <p class="small muted">An agent whom nobody remembers costs the most.</p>
      <Segmented
        label="Sex"
        hideLabel
        options={SEXES.map((value) => ({ value, label: capital(value) }))}
        value={choices.sex}
        onChange={(value) => edit(id, { path: ["sex"], value })}
      />
      {MEASURES.map((measure) => (
        <Measurement key={measure} {...props} measure={measure} />
      ))}
      <div class="faces">
        <Segmented
          label="Appearance"
          options={appearancesIn(pack).map(([value, { cost, fame }]) => ({
            value,
            label: value,
            hint: `${cost} · ${pack.words.fame} ${fame}`,
          }))}
          value={choices.appearance}
          onChange={(value) => edit(id, { path: ["appearance"], value })}
        />
      </div>
      {face && <p class="small muted">Seduction {signed(face.seduction)}, for looks.</p>}
    </Part>
  );
}

/** A row of the table, picked by its price, or an exact figure as anyone would type it. */
function Measurement({ character: { id, choices }, measure }: AgentProps & { measure: Measure }): VNode {
  const pack = usePack();
  const [isUnreadable, setUnreadable] = useState(false);
  const { text, amountIn } = SCALES[measure];
  const { rows } = pack.build;
  const amount = amountIn(choices[measure] ?? "");
  // The table needs a pair of columns, so picking a row settles them too.
  const { sex = "male" } = choices;
  const options = rows.map(({ cost, fame }, row) => {
    const [least, most] = rowSpan(row, measure, sex, pack);
    const span = `${text(least).replace(" lb", "")}–${text(most)}`;
    const label = row === 0 ? `To ${text(most)}` : row === rows.length - 1 ? `From ${text(least)}` : span;
    return { value: row, label, hint: `${cost} · ${pack.words.fame} ${fame}` };
  });
  function pick(row: number): void {
    const [least, most] = rowSpan(row, measure, sex, pack);
    setUnreadable(false);
    edit(id, { path: ["sex"], value: sex }, { path: [measure], value: text(Math.round((least + most) / 2)) });
  }
  function type(typed: string): unknown {
    const value = typed.trim() || undefined;
    const isRead = value === undefined || amountIn(value) !== undefined;
    setUnreadable(!isRead);
    return isRead && edit(id, { path: [measure], value });
  }
  return (
    <div class="measurement">
      <Select label={capital(measure)} options={options} value={rowOf(choices, measure, pack)} onChange={pick} />
      <TextField
        label={`Exact ${measure}`}
        hideLabel
        placeholder="Exactly"
        value={choices[measure] ?? ""}
        onSave={type}
      />
      {/* One line whatever it says, so that nothing moves under a finger that is on its way to the next choice. */}
      <p class={isUnreadable ? "small danger" : "small muted"} role={isUnreadable ? "alert" : undefined}>
        {isUnreadable
          ? `Give it with its unit: ${EXAMPLES[measure]}.`
          : amount === undefined
            ? `Pick a row, or type ${EXAMPLES[measure]}.`
            : `${text(amount)} is ${METRIC[measure](amount)}.`}
      </p>
    </div>
  );
}
