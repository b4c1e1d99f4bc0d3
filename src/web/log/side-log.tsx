import type { VNode } from "preact";
import type { ThingKey } from "../../rules/campaign.ts";
import { useLog } from "../seat/table.ts";
import { Log, linesOf } from "./log.tsx";

interface SideLogProps {
  readonly about?: ThingKey;
  readonly most: number;
  readonly reported: number;
  readonly empty: string;
}

/** The newest lines, beside the play. */
export function SideLog({ about, most, reported, empty }: SideLogProps): VNode {
  return <Log lines={linesOf(useLog(), about).slice(0, most)} reported={reported} empty={empty} />;
}
