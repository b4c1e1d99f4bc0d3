import type { VNode } from "preact";
import { rankTitle, startingRank } from "../../../games/bond/rank.ts";
import { Figure, Meter, Segmented, Stepper, TextField } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Characteristics } from "./characteristics.tsx";
import { Gear } from "./gear.tsx";
import { Looks } from "./looks.tsx";
import { Part } from "./part.tsx";
import { Profession } from "./profession.tsx";
import { Skills } from "./skills.tsx";
import { Weaknesses } from "./weaknesses.tsx";
import "./builder.css";

/** One page of priced choices, under what is left to spend. */
export function Builder(props: AgentProps): VNode {
  const { npc } = props.character.choices;
  return (
    <div class="agent-builder">
      {!npc && <Budget {...props} />}
      <div class="stack loose">
        <div class="columns">
          <div class="stack loose">
            {npc ? <Role {...props} /> : <Rank {...props} />}
            <Characteristics {...props} />
          </div>
          <Looks {...props} />
        </div>
        <Skills {...props} />
        <div class="columns">
          <Profession {...props} />
          <div class="stack loose">
            <Weaknesses {...props} />
            <Gear {...props} />
          </div>
        </div>
      </div>
    </div>
  );
}

function Budget({ sheet }: AgentProps): VNode {
  const { words } = usePack();
  const { budget, spent } = sheet.points;
  return (
    <div class="sticky budget">
      <Meter label={words.points} spent={spent.value} budget={budget.value} />
      <p class="budget-sums small">
        <span>
          <span class="muted">Budget</span>{" "}
          <Figure label="Budget" of={budget} shown={budget.value.toLocaleString("en")} />
        </span>
        <span>
          <span class="muted">Spent</span> <Figure label="Spent" of={spent} shown={spent.value.toLocaleString("en")} />
        </span>
        <span>
          <span class="muted">{words.fame}</span> <Figure label={words.fame} of={sheet.fame} />
        </span>
      </p>
    </div>
  );
}

function Rank(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  const ranks = Object.entries(pack.ranks.list).sort(([, a], [, b]) => a.points - b.points);
  return (
    <Part {...props} title="Rank" keys={["rank"]} rules={[pack.ranks]}>
      <Segmented
        label="Rank"
        hideLabel
        options={ranks.map(([value, { points }]) => ({
          value,
          label: rankTitle(value, pack),
          hint: `${points.toLocaleString("en")} points`,
        }))}
        value={startingRank(choices, pack)}
        onChange={(value) => edit(id, { path: ["rank"], value })}
      />
    </Part>
  );
}

function Role(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  return (
    <Part {...props} title="Role" keys={["role", "survivalPoints"]} rules={[pack.heroPoints, pack.fame]}>
      <TextField
        label="Role"
        hideLabel
        placeholder="henchman"
        hint={`It sets the ${pack.words.fame} for killing them.`}
        suggestions={Object.keys(pack.fame.killByRole)}
        value={choices.role ?? ""}
        onSave={(value) => edit(id, { path: ["role"], value: value || undefined })}
      />
      <Stepper
        name={`${pack.words.survivalPoint}s`}
        value={choices.survivalPoints ?? 0}
        min={0}
        max={99}
        onChange={(value) => edit(id, { path: ["survivalPoints"], value: value || undefined })}
      />
    </Part>
  );
}
