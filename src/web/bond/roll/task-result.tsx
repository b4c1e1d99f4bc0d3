import { Eye, Star } from "lucide-preact";
import type { VNode } from "preact";
import { heroPoints } from "../../../games/bond/hero-points.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { improved, qualityName, stepsToBest } from "../../../games/bond/quality.ts";
import { consequences, type TaskReport } from "../../../games/bond/task-report.ts";
import { entryOf } from "../../../rules/names.ts";
import { count } from "../../../rules/words.ts";
import type { ReportProps } from "../../panels.ts";
import { Button } from "../../parts/button.tsx";
import { classes } from "../../parts/classes.ts";
import { OddsBar } from "../../parts/odds-bar.tsx";
import { Tag } from "../../parts/section.tsx";
import { amend } from "../../seat/send.ts";
import { useTable } from "../../seat/table.ts";
import { qualitySegments } from "../odds.ts";
import { Ruling } from "./ruling.tsx";
import "./roll.css";

export type TaskResultProps = ReportProps<BondKit, TaskReport>;

/** A roll on its odds bar, what it means, and what may still be done about it. */
export function TaskResult(props: TaskResultProps): VNode {
  const { view, isGm } = useTable<BondKit>();
  const { entry, report, latest } = props;
  const { pack } = view;
  const quality = report.quality ?? "failure";
  return (
    <div class="stack tight task-result">
      <div class={classes("verdict", !report.success && "failed")}>
        <p class="verdict-roll figure">{report.roll}</p>
        <div>
          <p class="display">{qualityName(quality, pack)}</p>
          <p class="small muted">
            {report.quality && `Quality ${report.quality}, `}against {report.successChance}
          </p>
          {report.heroPoints > 0 && <Tag>{count(report.heroPoints, pack.words.heroPoint)} spent</Tag>}{" "}
          {report.earned && <Tag tone="accent">Earned a {pack.words.heroPoint}</Tag>}{" "}
          {report.overruled && <Tag>The GM's overrule</Tag>}
        </div>
      </div>
      <OddsBar
        label={`${report.skill}, rolled ${report.roll}`}
        segments={qualitySegments(report.tops, pack)}
        roll={report.roll}
        landed={stepsToBest(quality)}
      />
      <p class="small muted">{consequences(report, pack)}</p>
      {latest && <HeroPoint {...props} />}
      {latest && isGm && report.secret === "kept" && (
        <Button icon={Eye} onClick={() => amend(entry.id, { revealed: true })}>
          Reveal it to the table
        </Button>
      )}
      {latest && isGm && <Ruling {...props} />}
    </div>
  );
}

function HeroPoint({ entry, report }: TaskResultProps): VNode | null {
  const { view, seat, isGm } = useTable<BondKit>();
  const { pack } = view;
  const agent = entryOf(view.characters, report.character ?? "");
  if (!agent || agent.choices.npc || !(isGm || agent.seat === seat.id)) return null;
  const held = heroPoints(agent, pack).value;
  const isOpen = !report.secret && !report.overruled && report.heroPoints < stepsToBest(report.rolled);
  if (!isOpen || held === 0) return null;
  const better = qualityName(improved(report.quality ?? "failure", 1), pack);
  return (
    <Button class="hero-point" icon={Star} onClick={() => amend(entry.id, { heroPoints: report.heroPoints + 1 })}>
      <span>
        Spend a {pack.words.heroPoint}{" "}
        <small>
          to make it {better} · {held} in hand
        </small>
      </span>
    </Button>
  );
}
