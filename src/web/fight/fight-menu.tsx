import { Flag, TrendingUp, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Style } from "../../rules/fight/combat.ts";
import { sidesOf } from "../../rules/fight/fight.ts";
import type { Kit } from "../../rules/kit.ts";
import { Dialog, Row, Rows } from "../parts/parts.ts";
import { RuleButton } from "../parts/rule-button.tsx";
import { send, useTable } from "../seat/seat.ts";
import type { Arena, Ring } from "./arena.ts";
import { ForecastView } from "./forecast.tsx";
import { Muster } from "./muster.tsx";
import { Switches } from "./switches.tsx";

interface Props<K extends Kit, S extends Style> {
  readonly arena: Arena<K, S>;
  readonly ring: Ring<K, S>;
  readonly close: () => void;
}

/** The game master's. */
export function FightMenu<K extends Kit, S extends Style>({ arena, ring: { seen, fight }, close }: Props<K, S>): VNode {
  const { view } = useTable<K>();
  const [page, setPage] = useState<"join" | "forecast">();
  const sides = useMemo(() => fight && sidesOf(fight, view), [fight, view.characters]);
  const titles = { join: "Bring in more", forecast: "From here on" };
  return (
    <Dialog title={page ? titles[page] : seen.title} wide={page === "join"} onClose={close}>
      {page === "join" && <Muster arena={arena} fight={fight} close={close} />}
      {page === "forecast" && <ForecastView arena={arena} sides={sides} />}
      {!page && (
        <>
          <Rows>
            <Row
              icon={UserPlus}
              title="Bring in more"
              detail="Latecomers and reinforcements"
              onClick={() => setPage("join")}
            />
            <Row
              icon={TrendingUp}
              title="Forecast"
              detail="How it is likely to go from here"
              onClick={() => setPage("forecast")}
            />
            <Row
              icon={Flag}
              title="End the fight"
              detail="Wounds stay on the sheets"
              onClick={() => send({ type: "fight-end", fight: seen.id }, { toast: true })}
            />
          </Rows>
          <Switches keys={arena.switches} />
          <p class="cluster spread small muted">
            The rules, and where they come from
            <RuleButton about="a fight" rules={arena.rules(view.pack)} />
          </p>
        </>
      )}
    </Dialog>
  );
}
