import { CloudOff } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Id } from "../../rules/character.ts";
import { Tag } from "../parts/section.tsx";
import { table } from "../seat/table.ts";

/** Only a save that is slower than this is worth a word. */
const SLOW_MS = 800;

/** Says when the line is down, and when changes are slow to be saved. */
export function Status(): VNode {
  const { status, pending = [] } = table.value ?? {};
  const oldest = pending[0]?.id;
  const [slow, setSlow] = useState<Id>();
  useLayoutEffect(() => {
    const timer = oldest && setTimeout(() => setSlow(oldest), SLOW_MS);
    return () => clearTimeout(timer);
  }, [oldest]);
  return (
    <div class="status" data-waiting={pending.length} aria-live="polite">
      {status === "offline" && (
        <Tag tone="danger">
          <CloudOff size={14} />
          {oldest ? `Offline, ${pending.length} pending` : "Offline"}
        </Tag>
      )}
      {status === "refused" && <Tag tone="danger">This seat is closed</Tag>}
      {status === "live" && oldest && oldest === slow && <Tag>Saving…</Tag>}
    </div>
  );
}
