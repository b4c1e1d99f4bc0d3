import type { VNode } from "preact";
import { RESULT_NAMES as NAMES } from "../../../games/bond/combat/attack-odds.ts";
import { combat } from "../../../games/bond/combat/combat.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { CombatReport } from "../../../rules/fight/report.ts";
import { CombatResult, type Legend } from "../../fight/report.tsx";
import type { ReportProps } from "../../panels.ts";

export const LEGEND: Legend = {
  killed: [NAMES.killed, "best"],
  incapacitated: [NAMES.incapacitated, "best"],
  heavy: [NAMES.heavy, "good"],
  medium: [NAMES.medium, "fair"],
  light: [NAMES.light, "slim"],
  out: [NAMES.out, "good"],
  pinned: [NAMES.pinned, "fair"],
  stunned: [NAMES.stunned, "bad"],
  unharmed: [NAMES.unharmed, "none"],
  miss: [NAMES.miss, "none"],
  first: ["Drew first", "good"],
  together: ["Together", "slim"],
  second: ["Outdrawn", "none"],
};

export function FightReport(props: ReportProps<BondKit, CombatReport>): VNode {
  return <CombatResult {...props} legend={LEGEND} assumption={combat.assumption} />;
}
