import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AgentProps } from "../agent.ts";
import { type Attempt, TaskDialog } from "../roll/task-dialog.tsx";
import { Figures } from "./figures.tsx";
import { Kit } from "./kit.tsx";
import { Overrules, Particulars, Weaknesses } from "./particulars.tsx";
import { Skills } from "./skills.tsx";
import "./sheet.css";

export function Sheet(props: AgentProps): VNode {
  const [attempt, setAttempt] = useState<Attempt>();
  const onRoll = props.mine ? setAttempt : undefined;
  return (
    <div class="agent-sheet">
      <Figures {...props} onRoll={onRoll} />
      <Skills {...props} onRoll={onRoll} />
      <div class="columns">
        <div class="stack loose">
          <Kit {...props} />
          <Weaknesses {...props} onRoll={onRoll} />
          <Overrules {...props} />
        </div>
        <Particulars {...props} />
      </div>
      {attempt && <TaskDialog {...props} attempt={attempt} onClose={() => setAttempt(undefined)} />}
    </div>
  );
}
