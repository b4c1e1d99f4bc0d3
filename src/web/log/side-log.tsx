import type { VNode } from "preact";
import type { ThingKey } from "../../rules/campaign.ts";
import { Later } from "../seat/later.tsx";
import { useLog } from "../seat/table.ts";
import { Log, linesOf } from "./log.tsx";

interface SideLogProps {
  readonly about?: ThingKey;
  readonly most: number;
  readonly reported: number;
  readonly empty: string;
}

/** The newest lines, beside the play. A roll shows first where it was made. */
export function SideLog(props: SideLogProps): VNode {
  return (
    <Later>
      <Lines {...props} />
    </Later>
  );
}

function Lines({ about, most, reported, empty }: SideLogProps): VNode {
  return <Log lines={linesOf(useLog(), about).slice(0, most)} reported={reported} empty={empty} />;
}
