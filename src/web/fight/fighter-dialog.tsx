import { ArrowDown, ArrowUp, Crosshair, LogOut, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../rules/character.ts";
import { SIDES, type Side, type Style } from "../../rules/fight/combat.ts";
import type { Kit } from "../../rules/kit.ts";
import { Button, Dialog, IconButton, Picker, Section, Segmented, Switch } from "../parts/parts.ts";
import { hrefTo, send, useTable } from "../seat/seat.ts";
import type { Arena, FighterProps } from "./arena.ts";
import { Conditions } from "./order.tsx";
import { SIDE_NAMES } from "./sides.ts";

interface Props<K extends Kit, S extends Style> extends FighterProps<K, S> {
  readonly arena: Arena<K, S>;
  readonly attack: (target: Id) => unknown;
}

export function FighterDialog<K extends Kit, S extends Style>(props: Props<K, S>): VNode {
  const { arena, ring, who, close, attack } = props;
  const { view, isGm } = useTable<K>();
  const { seen, acting } = ring;
  const { out, conditions = [] } = seen.fighters[who.id] ?? {};
  const mine = ring.isMine(who.id);
  const everyone = Object.entries(seen.fighters);
  const medics = everyone
    .filter(([id, fighter]) => !fighter.out && ring.isMine(id) && fighter.side === seen.fighters[who.id]?.side)
    .flatMap(([id]) => ring.who(id) ?? [])
    .sort((a, b) => Number(b.id === acting) - Number(a.id === acting));
  const mayStepIn = seen.order.some(
    ({ fighter, state }) => fighter === who.id && (state === "waiting" || (isGm && state === "ahead")),
  );
  const [isAiming, setAiming] = useState(false);
  const isFriend = (side: Side): number => Number(side === seen.fighters[who.id]?.side);
  const targets = everyone
    .filter(([id, { hidden }]) => id !== who.id && (who.hidden || !hidden))
    .sort(([, a], [, b]) => isFriend(a.side) - isFriend(b.side))
    .map(([key, { name, side, conditions }]) => ({
      key,
      label: name,
      detail: conditions.map(({ text }) => text).join(", "),
      group: SIDE_NAMES[side],
    }));
  return (
    <Dialog title={who.name} eyebrow={arena.inHand(who, view.pack)} onClose={close}>
      {conditions.length > 0 && (
        <p class="cluster">
          <Conditions conditions={conditions} />
        </p>
      )}
      {mine && !out && mayStepIn && who.id !== acting && (
        <Button icon={Play} onClick={() => [close(), send({ type: "fight-act-now", fight: seen.id, fighter: who.id })]}>
          Act now
        </Button>
      )}
      {mine && <arena.Actions ring={ring} who={who} close={close} />}
      {!out && (isGm || (mine && who.id === acting)) && (
        <Button icon={Crosshair} onClick={() => setAiming(true)}>
          {who.id === acting ? "Attack" : "Attack out of turn"}
        </Button>
      )}
      {isAiming && (
        <Dialog title="The target" eyebrow={who.name} onClose={() => setAiming(false)}>
          <Picker label="Search fighters" items={targets} onPick={({ key }) => attack(key)} />
        </Dialog>
      )}
      <arena.Health fight={seen.id} who={who} mine={mine} medics={medics} />
      {isGm && <Place {...props} />}
      {view.characters[who.id] && (
        <Button variant="quiet" href={hrefTo("character", who.id)}>
          Open the sheet
        </Button>
      )}
    </Dialog>
  );
}

function Place<K extends Kit, S extends Style>({ arena, ring: { seen }, who, close }: Props<K, S>): VNode {
  const keys = { fight: seen.id, fighter: who.id };
  const { words } = arena.combat;
  return (
    <Section title="In the fight">
      {seen.order.map(({ fighter, nth, point }, place) => {
        if (fighter !== who.id) return null;
        const move = (by: number): unknown => send({ type: "fight-move", ...keys, nth, by });
        const at = `${words.point} ${point}`;
        return (
          <div key={nth} class="cluster fight-place">
            <span>
              {at} <span class="small muted">{`· ${place + 1} of ${seen.order.length} in the order`}</span>
            </span>
            <IconButton icon={ArrowUp} label={`Earlier at ${at}`} onClick={() => move(-1)} />
            <IconButton icon={ArrowDown} label={`Later at ${at}`} onClick={() => move(1)} />
          </div>
        );
      })}
      <Segmented
        label="Side"
        hideLabel
        options={SIDES.map((value) => ({ value, label: SIDE_NAMES[value] }))}
        value={seen.fighters[who.id]?.side}
        onChange={(side) => send({ type: "fight-place", ...keys, side })}
      />
      {!who.open && (
        <Switch
          label="Hidden"
          hint="Players see nothing of them, not even their turn."
          checked={who.hidden}
          onChange={(hidden) => send({ type: "fight-place", ...keys, hidden })}
        />
      )}
      <Button icon={LogOut} onClick={() => [close(), send({ type: "fight-leave", ...keys }, { toast: true })]}>
        Leave the fight
      </Button>
    </Section>
  );
}
