import type { VNode } from "preact";
import { isNotationReport, rolledFrom } from "../../rules/notation.ts";
import type { ReportProps } from "../panels.ts";
import { MarkedDice } from "./marked-dice.tsx";

export function LoggedRoll({ entry, report }: ReportProps): VNode | null {
  return isNotationReport(report) ? <MarkedDice rolled={rolledFrom(report, entry.thrown)} /> : null;
}
