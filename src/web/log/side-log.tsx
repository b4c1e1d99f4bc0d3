import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ThingKey } from "../../rules/campaign.ts";
import { useLog } from "../seat/table.ts";
import { Log, linesOf } from "./log.tsx";

interface SideLogProps {
  readonly about?: ThingKey;
  readonly most: number;
  readonly reported: number;
  readonly empty: string;
}

/** The newest lines, beside the play. A roll shows first where it was made, so these wait until that is painted. */
export function SideLog({ about, most, reported, empty }: SideLogProps): VNode {
  const log = useLog();
  const [shown, setShown] = useState(log);
  useEffect(() => setShown(log), [log]);
  return useMemo(
    () => <Log lines={linesOf(shown, about).slice(0, most)} reported={reported} empty={empty} />,
    [shown, about],
  );
}
