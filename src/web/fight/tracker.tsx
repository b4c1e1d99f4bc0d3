import type { VNode } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import type { Setpiece } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";
import type { Style } from "../../rules/fight/combat.ts";
import type { Kit } from "../../rules/kit.ts";
import { useFrameLater } from "../parts/frame-later.ts";
import { useTable } from "../seat/seat.ts";
import { type Arena, useRing } from "./arena.ts";
import { Board, endOfTurn, mayAct } from "./board.tsx";
import { FightMenu } from "./fight-menu.tsx";
import { FighterDialog } from "./fighter-dialog.tsx";
import { onTrackerKey } from "./keys.ts";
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
  const { view, seat } = useTable<K>();
  const ring = useRing(arena.combat, setpiece);
  const [focus, setFocus] = useState<Focus>();
  const [hasMenu, setMenu] = useState(false);
  const { seen, acting } = ring;
  // Rows are drawn again only when they change, so what they call must not.
  const attacker = useRef<Id>(undefined);
  attacker.current = acting;
  const open = useCallback((fighter: Id) => setFocus({ fighter }), []);
  const attack = useCallback((target: Id) => attacker.current && setFocus({ fighter: attacker.current, target }), []);
  // A result shows first in its dialog, so the board behind that waits until it is painted.
  const painted = useFrameLater(ring);
  const isCovered = focus !== undefined;
  const behind = isCovered ? painted : ring;
  const board = useMemo(
    () => (
      <Board
        {...{ arena, seat, isCovered, open, attack }}
        ring={behind}
        pack={view.pack}
        openMenu={() => setMenu(true)}
      />
    ),
    [behind, isCovered],
  );
  const close = (): void => setFocus(undefined);

  const [who, target] = [focus && ring.who(focus.fighter), focus?.target && ring.who(focus.target)];
  const ending = endOfTurn(arena, ring);
  const next = { label: ending.label, run: () => [close(), ending.run()] };
  return (
    <section
      class="fight"
      aria-label={seen.title}
      onKeyDown={(event) => onTrackerKey(event, mayAct(ring) ? ending.run : undefined)}
    >
      {board}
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
