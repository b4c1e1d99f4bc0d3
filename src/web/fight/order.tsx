import { Crosshair, Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Seat } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";
import type { Condition, Style } from "../../rules/fight/combat.ts";
import type { SeenTurn } from "../../rules/fight/view.ts";
import type { Kit } from "../../rules/kit.ts";
import { classes, IconButton, Tag } from "../parts/parts.ts";
import type { Arena, Ring } from "./arena.ts";

interface Taps {
  readonly open: (fighter: Id) => unknown;
  /** Left out unless it is this seat's turn. */
  readonly attack?: (target: Id) => unknown;
}

export interface OrderProps<K extends Kit, S extends Style> extends Taps {
  readonly arena: Arena<K, S>;
  readonly ring: Ring<K, S>;
  readonly pack: K["pack"];
  readonly seat: Seat;
}

/** All that a row shows. */
interface Shown {
  readonly id: Id;
  readonly name: string;
  readonly side: string;
  readonly out: boolean;
  readonly hidden?: boolean;
  readonly conditions: readonly Condition[];
  readonly inHand?: string;
  readonly turns: readonly SeenTurn[];
  readonly point: string;
  readonly isFoe: boolean;
  readonly mayOpen: boolean;
  readonly mayAttack: boolean;
}

/** Each fighter once, in the order of their first turns. A tap on one attacks them. */
export function Order<K extends Kit, S extends Style>({
  arena,
  ring,
  pack,
  seat,
  open,
  attack,
}: OrderProps<K, S>): VNode {
  const { seen, acting } = ring;
  const list = useRef<HTMLOListElement>(null);
  const turns = new Map<Id, SeenTurn[]>();
  for (const turn of seen.order) turns.set(turn.fighter, [...(turns.get(turn.fighter) ?? []), turn]);
  // Nobody can scroll a television.
  useEffect(() => {
    if (seat.role === "screen") list.current?.querySelector(".acting")?.scrollIntoView({ block: "center" });
  }, [acting]);
  return (
    <ol class="fight-order" ref={list} aria-label="Order of the fight">
      {[...turns].map(([id, own]) => {
        const { name = "", side = "", out = false, hidden, conditions = [], known } = seen.fighters[id] ?? {};
        const who = known && !out && ring.who(id);
        const shown: Shown = {
          ...{ id, name, side, out, hidden, conditions },
          inHand: who ? arena.inHand(who, pack) : undefined,
          turns: own,
          point: arena.combat.words.point,
          isFoe: side !== seen.fighters[acting ?? ""]?.side,
          mayOpen: known !== undefined && seat.role !== "screen",
          mayAttack: attack !== undefined && id !== acting && !hidden,
        };
        return <FighterRow key={id} shown={shown} open={open} attack={attack} />;
      })}
    </ol>
  );
}

const STATES = { acting: "acting now", ahead: "still to act", waiting: "waiting", done: "has acted", out: "out" };

export function Conditions({ conditions }: { conditions: readonly Condition[] }): VNode {
  return (
    <>
      {conditions.map(({ text, tone }) => (
        <Tag key={text} tone={tone === "hurt" ? "danger" : undefined}>
          {text}
        </Tag>
      ))}
    </>
  );
}

function FighterRow({ shown, open, attack }: Taps & { shown: Shown }): VNode {
  return useMemo(() => {
    const { id, name, side, out, hidden, conditions, inHand, turns, point, isFoe, mayOpen, mayAttack } = shown;
    const isActing = turns.some(({ state }) => state === "acting");
    const face = (
      <>
        <span class="fighter-turns">
          {turns.map((turn) => (
            <span key={turn.nth} class={`fighter-turn figure ${turn.state}`} title={`${point}, ${STATES[turn.state]}`}>
              {turn.point ?? <span aria-hidden="true">?</span>}
              <span class="sr-only"> {STATES[turn.state]},</span>
            </span>
          ))}
        </span>{" "}
        <span class="fighter-text">
          <span class="fighter-name">
            {mayAttack && <span class="sr-only">Attack </span>}
            {name}
          </span>{" "}
          <span class="fighter-state">
            <span class="sr-only">{side}</span> {inHand && <span class="muted">{inHand}</span>}{" "}
            {hidden && <Tag tone="accent">Hidden</Tag>}
            {turns.some(({ state }) => state === "waiting") && <Tag tone="accent">Waiting</Tag>}
            <Conditions conditions={conditions} />
          </span>
        </span>
        {mayAttack && isFoe && !out && <Crosshair size={20} strokeWidth={1.5} />}
      </>
    );
    return (
      <li class={classes("fighter", side, isActing && "acting", out && "out")} aria-current={isActing || undefined}>
        {mayAttack || mayOpen ? (
          <button type="button" class="fighter-main" onClick={() => (mayAttack ? attack?.(id) : open(id))}>
            {face}
          </button>
        ) : (
          <div class="fighter-main">{face}</div>
        )}
        {mayOpen && <IconButton icon={Ellipsis} label={`More for ${name}`} onClick={() => open(id)} />}
      </li>
    );
  }, [JSON.stringify(shown)]);
}
