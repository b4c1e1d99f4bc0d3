import { CloudOff } from "lucide-preact";
import type { VNode } from "preact";
import { Tag } from "../parts/section.tsx";
import { table } from "../seat/table.ts";

/** Says when the line is down, and when changes are slow to be saved. */
export function Status(): VNode {
  const waiting = table.value?.pending.length ?? 0;
  return (
    <div class="status" data-waiting={waiting}>
      <span aria-live="polite">
        {table.value?.status === "offline" && (
          <Tag tone="danger">
            <CloudOff size={14} />
            {waiting > 0 ? `Offline, ${waiting} pending` : "Offline"}
          </Tag>
        )}
        {table.value?.status === "refused" && <Tag tone="danger">This seat is closed</Tag>}
      </span>
      {table.value?.status === "live" && waiting > 0 && <span class="saving small muted">Saving…</span>}
    </div>
  );
}
