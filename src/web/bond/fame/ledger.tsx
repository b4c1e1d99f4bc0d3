import type { VNode } from "preact";
import { standingIn } from "../../../campaign/standing.ts";
import { fameLedger } from "../../../games/bond/fame.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { thingKey } from "../../../rules/campaign.ts";
import { Button, Explanation } from "../../parts/parts.ts";
import { useHistory } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { OverruleValue } from "../overrule-value.tsx";

export function Ledger(props: AgentProps): VNode {
  const pack = usePack();
  const { character } = props;
  const { entries, earlier } = useHistory<BondKit>(thingKey("characters", character.id));
  const events = standingIn(entries).flatMap(({ past = [], played = [] }) => [
    ...past.flatMap((entry) => entry.events),
    ...played.flatMap((play) => (play.character === character.id ? play.event : [])),
  ]);
  return (
    <>
      {earlier && <Button onClick={earlier}>Show earlier entries</Button>}
      <Explanation label={pack.words.fame} of={fameLedger(character, events, pack)}>
        <OverruleValue {...props} what="fame" label={pack.words.fame} />
      </Explanation>
    </>
  );
}
