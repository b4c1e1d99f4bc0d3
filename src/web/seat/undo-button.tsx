import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ThingKey } from "../../rules/campaign.ts";
import { IconButton } from "../parts/button.tsx";
import { undo } from "./send.ts";

/** A screen's Undo: of the latest action about one thing, or of the latest of all. Ctrl+Z presses it, outside text. */
export function UndoButton({ about }: { about?: ThingKey }): VNode {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.repeat;
      if (!isUndo || document.activeElement?.matches(":read-write")) return;
      event.preventDefault();
      undo({ about });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [about]);
  return <IconButton icon={Undo2} label="Undo" onClick={() => undo({ about })} />;
}
