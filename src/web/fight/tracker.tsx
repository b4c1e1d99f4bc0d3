import { ChevronRight, Hourglass, SkipBack, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import type { Setpiece } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";
import type { Style } from "../../rules/fight/combat.ts";
import type { Kit } from "../../rules/kit.ts";
import { listed } from "../../rules/words.ts";
import { useFrameLater } from "../parts/frame-later.ts";
import { Button, IconButton } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { type Arena, type Ring, useRing } from "./arena.ts";
import { FightMenu } from "./fight-menu.tsx";
import { FighterDialog } from "./fighter-dialog.tsx";
import { onTrackerKey } from "./keys.ts";
import { Order } from "./order.tsx";
import { OwnOffers } from "./report.tsx";
import "./fight.css";

/** What is open over the tracker: one fighter, or their attack on another. */
interface Focus {
  readonly fighter: Id;
  readonly target?: Id;
}

interface Props<K extends Kit, S extends Style> {
  readonly arena: Arena<K, S>;
  readonly setpiece: Setpiece;
}

export function Tracker<K extends Kit, S extends Style>({ arena, setpiece }: Props<K, S>): VNode {
  const { view, seat, isGm } = useTable<K>();
  const ring = useRing(arena.combat, setpiece);
  const [focus, setFocus] = useState<Focus>();
  const [hasMenu, setMenu] = useState(false);
  const { seen, acting } = ring;
  const { words, declares } = arena.combat;
  const fight = seen.id;
  const mayAct = acting !== undefined && ring.isMine(acting);
  // Rows are drawn again only when they change, so what they call must not.
  const attacker = useRef<Id>(undefined);
  attacker.current = acting;
  const open = useCallback((fighter: Id) => setFocus({ fighter }), []);
  const attack = useCallback((target: Id) => attacker.current && setFocus({ fighter: attacker.current, target }), []);
  // A result shows first in its dialog, so the rows behind that wait until it is painted.
  const painted = useFrameLater(ring);
  const behind = focus ? painted : ring;
  const order = useMemo(
    () => (
      <Order
        arena={arena}
        ring={behind}
        pack={view.pack}
        seat={seat}
        open={open}
        attack={mayAct ? attack : undefined}
      />
    ),
    [behind, mayAct],
  );
  const close = (): void => setFocus(undefined);

  const [who, target] = [focus && ring.who(focus.fighter), focus?.target && ring.who(focus.target)];
  const endTurn = (): unknown => send({ type: "fight-next", fight, fighter: acting });
  const nextLabel = `Next ${words.turn}`;
  const next = { label: nextLabel, run: () => [close(), endTurn()] };
  const isOpening = declares && seen.order.every(({ state }) => state !== "done");
  const declaring = seen.order.filter(({ state }) => state !== "out").map(({ fighter }) => nameIn(ring, fighter));
  const sidesStanding = new Set(Object.values(seen.fighters).flatMap(({ side, out }) => (out ? [] : side)));
  const isDecided = isGm && sidesStanding.size < 2;
  const endFight = (): unknown => send({ type: "fight-end", fight }, { toast: true });
  return (
    <section
      class="fight"
      aria-label={seen.title}
      onKeyDown={(event) => onTrackerKey(event, mayAct ? endTurn : undefined)}
    >
      <div class="fight-head band">
        <p class="fight-round">
          <span class="eyebrow">{words.round}</span> <span class="display">{seen.round}</span>
        </p>
        <div class="fight-now" aria-live="polite" tabIndex={-1} data-resume>
          <h2>{acting ? nameIn(ring, acting) : "Nobody is standing"}</h2>
          <p class="small muted">
            {seen.coming.length > 0 ? `Next: ${seen.coming.map((id) => nameIn(ring, id)).join(", ")}` : seen.title}
          </p>
        </div>
        {isGm && <IconButton icon={SlidersHorizontal} label="Run the fight" onClick={() => setMenu(true)} />}
      </div>
      {isOpening && declaring.length > 1 && (
        <details class="fight-declare small muted">
          <summary>{declaring.at(-1)} declares first</summary>
          {listed(declaring.toReversed(), "and then")}.
        </details>
      )}
      {order}
      <div class="fight-foot sticky bottom no-print">
        {!isGm && !focus && <OwnOffers fight={fight} />}
        {(mayAct || isGm) && (
          <div class="fight-buttons">
            {isGm && <Button icon={SkipBack} label="Step back" onClick={() => send({ type: "fight-back", fight })} />}
            {isDecided ? (
              <Button key="end" variant="primary" onClick={endFight}>
                End the fight
              </Button>
            ) : (
              <Button key="wait" icon={Hourglass} onClick={() => send({ type: "fight-wait", fight, fighter: acting })}>
                Wait
              </Button>
            )}
            <Button key="next" variant={isDecided ? undefined : "primary"} disabled={!acting} onClick={endTurn}>
              {nextLabel} {!isDecided && <ChevronRight size={18} />}
            </Button>
          </div>
        )}
      </div>
      {who && target && (
        <arena.Attack ring={ring} who={who} target={target} close={close} next={who.id === acting ? next : undefined} />
      )}
      {who && !focus?.target && (
        <FighterDialog
          arena={arena}
          ring={ring}
          who={who}
          close={close}
          attack={(target) => setFocus({ fighter: who.id, target })}
        />
      )}
      {hasMenu && <FightMenu arena={arena} ring={ring} close={() => setMenu(false)} />}
    </section>
  );
}

function nameIn<K extends Kit, S extends Style>({ seen }: Ring<K, S>, fighter: Id): string {
  return seen.fighters[fighter]?.name ?? "";
}
