import { ChevronRight, Hourglass, SkipBack, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import type { Id } from "../../rules/character.ts";
import type { Style } from "../../rules/fight/combat.ts";
import type { Kit } from "../../rules/kit.ts";
import { listed } from "../../rules/words.ts";
import { Button, IconButton } from "../parts/parts.ts";
import { send } from "../seat/seat.ts";
import type { Arena, Ring } from "./arena.ts";
import { Order, type OrderProps } from "./order.tsx";
import { OwnOffers } from "./report.tsx";

interface Props<K extends Kit, S extends Style> extends Required<OrderProps<K, S>> {
  /** A fighter's dialog is open over it. */
  readonly isCovered: boolean;
  readonly openMenu: () => unknown;
}

export function mayAct<K extends Kit, S extends Style>({ acting, isMine }: Ring<K, S>): boolean {
  return acting !== undefined && isMine(acting);
}

export function endOfTurn<K extends Kit, S extends Style>(
  { combat }: Arena<K, S>,
  { seen, acting }: Ring<K, S>,
): { label: string; run(): unknown } {
  return {
    label: `Next ${combat.words.turn}`,
    run: () => send({ type: "fight-next", fight: seen.id, fighter: acting }),
  };
}

/** Whose turn it is, the order of the fight, and the buttons that move it on. */
export function Board<K extends Kit, S extends Style>(props: Props<K, S>): VNode {
  const { arena, ring, pack, seat, isCovered, open, attack, openMenu } = props;
  const { seen, acting } = ring;
  const { words, declares } = arena.combat;
  const fight = seen.id;
  const isGm = seat.role === "gm";
  const nameOf = (fighter: Id): string => seen.fighters[fighter]?.name ?? "";
  const ending = endOfTurn(arena, ring);
  const isOpening = declares && seen.order.every(({ state }) => state !== "done");
  const declaring = seen.order.filter(({ state }) => state !== "out").map(({ fighter }) => nameOf(fighter));
  const sidesStanding = new Set(Object.values(seen.fighters).flatMap(({ side, out }) => (out ? [] : side)));
  const isDecided = isGm && sidesStanding.size < 2;
  const endFight = (): unknown => send({ type: "fight-end", fight }, { toast: true });
  return (
    <>
      <div class="fight-head band">
        <p class="fight-round">
          <span class="eyebrow">{words.round}</span> <span class="display">{seen.round}</span>
        </p>
        <div class="fight-now" aria-live="polite" tabIndex={-1} data-resume>
          <h2>{acting ? nameOf(acting) : "Nobody is standing"}</h2>
          <p class="small muted">
            {seen.coming.length > 0 ? `Next: ${seen.coming.map(nameOf).join(", ")}` : seen.title}
          </p>
        </div>
        {isGm && <IconButton icon={SlidersHorizontal} label="Run the fight" onClick={openMenu} />}
      </div>
      {isOpening && declaring.length > 1 && (
        <details class="fight-declare small muted">
          <summary>{declaring.at(-1)} declares first</summary>
          {listed(declaring.toReversed(), "and then")}.
        </details>
      )}
      <Order {...{ arena, ring, pack, seat, open }} attack={mayAct(ring) ? attack : undefined} />
      <div class="fight-foot sticky bottom no-print">
        {!isGm && !isCovered && <OwnOffers fight={fight} />}
        {(mayAct(ring) || isGm) && (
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
            <Button key="next" variant={isDecided ? undefined : "primary"} disabled={!acting} onClick={ending.run}>
              {ending.label} {!isDecided && <ChevronRight size={18} />}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
