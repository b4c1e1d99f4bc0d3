import type { VNode } from "preact";
import { rankTitle } from "../../../games/bond/rank.ts";
import { Overrule } from "../../character/overrule.tsx";
import { Figure, Problems } from "../../parts/parts.ts";
import { send } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import "./purse.css";

/** The experience in hand, always in view, and the way to the next rank. */
export function Purse({ character, sheet }: AgentProps): VNode {
  const pack = usePack();
  const { standing, nextRank } = sheet;
  const message = sheet.legal
    ? "Experience comes at the end of a mission, or from the GM."
    : "This is still a draft. Finish it before spending experience.";
  return (
    <>
      <div class="sticky purse">
        <div>
          <Figure label="Experience" of={sheet.balance} shown={sheet.experience.toLocaleString("en")} />
          <span class="small muted">experience</span>
        </div>
        <div>
          <Figure label="Toward rank" of={standing} shown={nextRank ? `${standing.value}/${nextRank.from}` : undefined}>
            <Overrule
              label="Rank"
              value={rankTitle(sheet.rank, pack)}
              onOverrule={(value, reason) =>
                send({ type: "overrule", character: character.id, what: "rank", value, reason }, { inline: true })
              }
            />
          </Figure>
          <span class="small muted">{nextRank ? `for ${nextRank.title}` : sheet.rankTitle}</span>
        </div>
      </div>
      {!sheet.inPlay && <Problems reminders={[{ message }]} />}
    </>
  );
}
