import type { ComponentChildren, VNode } from "preact";
import { easeText } from "../../../games/bond/ease.ts";
import type { Task } from "../../../games/bond/task.ts";
import { classes } from "../../parts/classes.ts";
import { Stat } from "../../parts/explained.tsx";
import { usePack } from "../agent.ts";
import "./roll.css";

interface ProductProps {
  readonly task: Task;
  /** In place of "Primary Chance". */
  readonly label?: string;
  readonly sticky?: boolean;
  /** More for the Primary Chance's explanation. */
  readonly children?: ComponentChildren;
}

/** The multiplication that the game is known for. */
export function Product({ task, label, sticky, children }: ProductProps): VNode | null {
  const { words } = usePack();
  const { primaryChance, ease, successChance } = task;
  if (!primaryChance || !ease) return null;
  return (
    <div class={classes("working", sticky && "sticky")}>
      <Stat label={label ?? words.primaryChance} of={primaryChance}>
        {children}
      </Stat>
      <span aria-hidden="true">×</span>
      <Stat label={words.easeFactor} of={ease} shown={easeText(ease.value)} />
      <span aria-hidden="true">=</span>
      <Stat label={words.successChance} of={successChance} />
    </div>
  );
}
