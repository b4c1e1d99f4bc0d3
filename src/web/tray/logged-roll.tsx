import type { VNode } from "preact";
import { isNotationReport, orRefusal, rolledFrom } from "../../rules/notation.ts";
import type { ReportProps } from "../panels.ts";
import { ThrownDice } from "../parts/thrown.tsx";
import { MarkedDice } from "./marked-dice.tsx";

export function LoggedRoll({ entry, report }: ReportProps): VNode | null {
  // A backup may have been edited, so that its faces no longer fit its notation.
  if (!isNotationReport(report)) return null;
  const rolled = orRefusal(() => rolledFrom(report, entry.thrown));
  const fits = rolled.ok && rolled.value.total === report.total;
  return fits ? <MarkedDice rolled={rolled.value} /> : <ThrownDice thrown={entry.thrown} />;
}
