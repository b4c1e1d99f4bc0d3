import type { VNode } from "preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import { thingKey } from "../../../rules/campaign.ts";
import type { Id } from "../../../rules/character.ts";
import { linesOf } from "../../log/log.tsx";
import { useLog, useTable } from "../../seat/seat.ts";
import { Report } from "./report.tsx";
import "./scenes.css";

const RECENT = 30;

/** A scene's last roll, where a phone keeps the log folded away. */
export function Latest({ scene }: { scene: Id }): VNode | null {
  const { seat } = useTable<BondKit>();
  const log = useLog<BondKit>().slice(-RECENT);
  const line = linesOf(log, thingKey("setpieces", scene)).find(({ undone }) => !undone);
  const entry = log.find((logged) => logged === line?.entry);
  if (seat.role === "screen" || !line || entry?.report?.kind !== "scene") return null;
  return (
    <div class="scene-latest">
      <Report entry={entry} report={entry.report} latest={line.latest} />
    </div>
  );
}
