import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useFrameLater } from "../parts/frame-later.ts";
import { Earlier, useLog, useTable } from "./table.ts";

/** For what stands beside the play. All inside it hears of a change only once the result has been painted. */
export function Later({ children }: { children: ComponentChildren }): VNode {
  const [{ view }, log] = [useTable(), useLog()];
  return useFrameLater(
    useMemo(() => <Earlier.Provider value={{ view, log }}>{children}</Earlier.Provider>, [view, log, children]),
  );
}
