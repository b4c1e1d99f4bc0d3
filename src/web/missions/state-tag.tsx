import type { VNode } from "preact";
import type { Mission, MissionOutcome } from "../../rules/mission.ts";
import { Tag } from "../parts/parts.ts";

export const OUTCOMES: Readonly<Record<MissionOutcome, string>> = {
  success: "Success",
  partial: "Partial success",
  failure: "Failure",
};

export function StateTag({ mission: { state, outcome } }: { mission: Mission }): VNode {
  if (outcome) return <Tag tone={outcome === "failure" ? "danger" : undefined}>{OUTCOMES[outcome]}</Tag>;
  return state === "planned" ? <Tag>Planned</Tag> : <Tag tone="accent">Under way</Tag>;
}
