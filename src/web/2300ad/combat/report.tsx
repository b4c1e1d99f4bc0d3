import type { VNode } from "preact";
import { RESULT_NAMES as NAMES } from "../../../games/2300ad/combat/attack.ts";
import { combat } from "../../../games/2300ad/combat/combat.ts";
import { LOCATIONS } from "../../../games/2300ad/combat/terms.ts";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import type { CombatReport } from "../../../rules/fight/report.ts";
import { CombatResult, type Legend } from "../../fight/report.tsx";
import type { ReportProps } from "../../panels.ts";
import { BodyDiagram } from "./body-diagram.tsx";

export const LEGEND: Legend = {
  dead: [NAMES.dead, "best"],
  unconscious: [NAMES.unconscious, "good"],
  down: [NAMES.down, "fair"],
  hurt: [NAMES.hurt, "slim"],
  blocked: [NAMES.blocked, "bad"],
  miss: [NAMES.miss, "none"],
};

export function FightReport(props: ReportProps<AdKit, CombatReport>): VNode {
  const hit = LOCATIONS.find((location) => location === props.report.location);
  return (
    <CombatResult {...props} legend={LEGEND} assumption={combat.assumption}>
      {hit && <BodyDiagram label={`Hit in the ${hit}`} hit={hit} />}
    </CombatResult>
  );
}
