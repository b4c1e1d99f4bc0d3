import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/host.ts";
import type { Id } from "../../rules/character.ts";
import type { Result } from "../../rules/problem.ts";
import { host } from "../host.ts";
import { hold } from "../seat/hold.ts";
import { CampaignFrame, warmUp } from "./campaign-code.ts";

/** Holds the line to a campaign while the address is in it. It dials while the campaign's code is still on its way. */
export function CampaignDoor({ id }: { id: Id }): VNode {
  const [line, setLine] = useState<Result<Connection>>();
  useLayoutEffect(() => {
    const held = host.connect(id).then((result) => {
      setLine(result);
      if (!result.ok) return undefined;
      warmUp(result.value.table.view.settings.game);
      return hold(result.value);
    });
    // Fields save what was last typed as they go, and this comes after them.
    return () => void held.then((release) => release?.());
  }, [id]);
  return <CampaignFrame id={id} line={line} />;
}
