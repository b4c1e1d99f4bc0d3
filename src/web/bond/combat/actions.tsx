import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { drawBonus, drawOdds } from "../../../games/bond/combat/draw.ts";
import { gunState, weaponInHand } from "../../../games/bond/combat/plan.ts";
import {
  type BondStyle,
  cannotAct,
  cannotGiveTurn,
  hindrance,
  isOut,
  isPainDue,
  sightOf,
  turnsLeft,
} from "../../../games/bond/combat/stance.ts";
import { isDown } from "../../../games/bond/combat/wounds.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Id } from "../../../rules/character.ts";
import { count, signed } from "../../../rules/words.ts";
import { RollDialog } from "../../character/roll-dialog.tsx";
import type { FighterProps } from "../../fight/arena.ts";
import { segmentsOf } from "../../fight/report.tsx";
import { Chip, Chips, Figure, OddsBar, Select, Stepper } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { PainDialog } from "./pain.tsx";
import { LEGEND } from "./report.tsx";

type Props = FighterProps<BondKit, BondStyle>;

export function Actions(props: Props): VNode | null {
  const { ring, who, close } = props;
  const { view, isGm } = useTable<BondKit>();
  const { ease } = view.pack.fireModifiers;
  const [rolling, setRolling] = useState<"pain" | "draw">();
  if (isDown(who.play.wound)) return null;
  const keys = { fight: ring.seen.id, fighter: who.id };
  const { moving, dodging, prone } = sightOf(who);
  const weapon = weaponInHand(who, view.pack);
  const { left, fault } = gunState(who, weapon);
  const isTheirTurn = isGm || ring.acting === who.id;
  const isBarred = !isTheirTurn || cannotAct(who) !== undefined;
  const act = (type: string): unknown => [close(), send({ type, ...keys })];
  const declare = (changes: object): unknown => send({ type: "declare", ...keys, ...changes });
  return (
    <>
      <Chips label="Declare, to be harder to shoot">
        <Chip hint={signed(ease.targetMoved)} pressed={moving} onClick={() => declare({ moving: !moving })}>
          Move
        </Chip>
        <Chip hint={signed(ease.dodging)} pressed={dodging} onClick={() => declare({ dodging: !dodging })}>
          Dodge
        </Chip>
        <Chip hint={signed(ease.prone)} pressed={prone} onClick={() => declare({ prone: !prone })}>
          Lie prone
        </Chip>
      </Chips>
      <Chips label="Act">
        {isPainDue(who) && (
          <Chip disabled={!isTheirTurn} onClick={() => setRolling("pain")}>
            Resist the pain
          </Chip>
        )}
        <Chip
          hint={`${signed(ease.aimed)} next round`}
          disabled={!isTheirTurn || cannotGiveTurn(who) !== undefined}
          onClick={() => act("aim")}
        >
          Aim
        </Chip>
        {weapon.gun && (fault || left < weapon.gun.rounds) && (
          <Chip
            hint={fault ? undefined : count(weapon.gun.reload, "round")}
            disabled={isBarred}
            onClick={() => act("reload")}
          >
            {fault ? "Clear the jam" : "Reload"}
          </Chip>
        )}
        {isGm && !isOut(who) && <Chip onClick={() => setRolling("draw")}>Draw against…</Chip>}
        {isGm && (hindrance(who) || Object.values(who.stance.guns ?? {}).some((gun) => gun.fault)) && (
          <Chip onClick={() => send({ type: "hinder", ...keys })}>Free to act</Chip>
        )}
      </Chips>
      {isGm && (
        <Stepper
          name="Rounds stunned"
          value={turnsLeft(who, "stunnedUntil")}
          min={0}
          max={99}
          onChange={(rounds) => send({ type: "hinder", ...keys, rounds })}
        />
      )}
      {rolling === "pain" && <PainDialog ring={ring} who={who} close={() => setRolling(undefined)} />}
      {rolling === "draw" && <DrawDialog {...props} />}
    </>
  );
}

function DrawDialog({ ring, who, close }: Props): VNode {
  const { pack } = useTable<BondKit>().view;
  const { fighters, id: fight } = ring.seen;
  const isFriend = (id: Id): number => Number(fighters[id]?.side === fighters[who.id]?.side);
  const rivals = Object.keys(fighters)
    .filter((id) => id !== who.id && !fighters[id]?.out)
    .sort((a, b) => isFriend(a) - isFriend(b));
  const [against, setAgainst] = useState(rivals[0]);
  const [holstered, setHolstered] = useState<readonly Id[]>([]);
  const rival = against === undefined ? undefined : ring.who(against);
  const both = [who, ...(rival ? [rival] : [])].map((each) => ({
    ...each,
    bonus: drawBonus(each, holstered.includes(each.id), pack),
  }));
  const [mine = 0, theirs = 0] = both.map(({ bonus }) => bonus.value);
  const command = {
    type: "draw",
    fight,
    fighter: who.id,
    against,
    holstered: both.map(({ id }) => id).filter((id) => holstered.includes(id)),
  };
  return (
    <RollDialog title="The draw" eyebrow={who.name} command={rival && command} once onClose={close}>
      <OddsBar label="The draw" segments={segmentsOf(drawOdds(mine, theirs, pack), LEGEND)} />
      <Select
        label="Against"
        options={rivals.map((value) => ({ value, label: fighters[value]?.name ?? "" }))}
        value={against}
        onChange={setAgainst}
      />
      {both.map(({ id, name, bonus }) => (
        <div key={id} class="cluster fight-place">
          <span>{name}</span>
          <Figure label={`Draw of ${name}`} of={bonus} shown={signed(bonus.value)} />
          <Chip
            pressed={holstered.includes(id)}
            onClick={() =>
              setHolstered(holstered.includes(id) ? holstered.filter((other) => other !== id) : [...holstered, id])
            }
          >
            Holstered
          </Chip>
        </div>
      ))}
    </RollDialog>
  );
}
