import { Swords } from "lucide-preact";
import type { VNode } from "preact";
import { roundsLeft, weaponInHand } from "../../../games/2300ad/combat/arms.ts";
import { combat } from "../../../games/2300ad/combat/combat.ts";
import { type AdStyle, hindrance, isKnockedDown } from "../../../games/2300ad/combat/stance.ts";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import type { Setpiece } from "../../../rules/campaign.ts";
import type { Arena, FighterProps } from "../../fight/arena.ts";
import { Muster } from "../../fight/muster.tsx";
import { Tracker } from "../../fight/tracker.tsx";
import type { Starter } from "../../panels.ts";
import { Chip } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { Attack } from "./attack.tsx";
import { Health } from "./health.tsx";

function Actions({ ring, who, close }: FighterProps<AdKit, AdStyle>): VNode | null {
  const { view, isGm } = useTable<AdKit>();
  const fight = ring.seen.id;
  const weapon = weaponInHand(who, view.pack);
  const isSpent = roundsLeft(who, weapon) !== weapon.rounds;
  const isBarred = hindrance(who, view.pack) !== undefined || (!isGm && ring.acting !== who.id);
  const down = isKnockedDown(who);
  if (ring.seen.fighters[who.id]?.out || !(isSpent || isGm)) return null;
  return (
    <div class="cluster">
      {isSpent && (
        <Chip
          hint="1 action"
          disabled={isBarred}
          onClick={() => [close(), send({ type: "reload", fight, fighter: who.id })]}
        >
          Reload
        </Chip>
      )}
      {isGm && (
        <Chip pressed={down} onClick={() => send({ type: "set-wounds", fight, target: who.id, down: !down })}>
          Knocked down
        </Chip>
      )}
    </div>
  );
}

const arena: Arena<AdKit, AdStyle> = {
  combat,
  Attack,
  Actions,
  Health,
  inHand(who, pack) {
    const weapon = weaponInHand(who, pack);
    return weapon.rounds ? `${weapon.name}, ${roundsLeft(who, weapon)} of ${weapon.rounds}` : weapon.name;
  },
  rules: (pack) => [
    pack.combatTurn,
    pack.combatTies,
    pack.aimedFire,
    pack.melee,
    pack.hitLocation,
    pack.hitEffect,
    pack.fastCombat,
    pack.combatReadings,
  ],
  switches: ["fastCombat"],
  worker: () => new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" }),
};

export function FightPanel({ setpiece }: { setpiece: Setpiece }): VNode {
  return <Tracker arena={arena} setpiece={setpiece} />;
}

export const fightStarter: Starter<AdKit> = {
  label: "Fight",
  hint: "Pick the sides, and see the forecast",
  icon: Swords,
  wide: true,
  Form: ({ close }) => <Muster arena={arena} close={close} />,
};
