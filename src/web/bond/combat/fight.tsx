import { Swords } from "lucide-preact";
import type { VNode } from "preact";
import { combat } from "../../../games/bond/combat/combat.ts";
import { gunState, weaponInHand } from "../../../games/bond/combat/plan.ts";
import type { BondStyle } from "../../../games/bond/combat/stance.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Setpiece } from "../../../rules/campaign.ts";
import type { Arena } from "../../fight/arena.ts";
import { Muster } from "../../fight/muster.tsx";
import { Tracker } from "../../fight/tracker.tsx";
import type { Starter } from "../../panels.ts";
import { Actions } from "./actions.tsx";
import { Attack } from "./attack.tsx";
import { Health } from "./health.tsx";

const arena: Arena<BondKit, BondStyle> = {
  combat,
  Attack,
  Actions,
  Health,
  inHand(who, pack) {
    const weapon = weaponInHand(who, pack);
    const { left, fault } = gunState(who, weapon);
    return weapon.gun ? `${weapon.name}, ${fault ?? `${left} of ${weapon.gun.rounds}`}` : weapon.name;
  },
  rules: (pack) => [
    pack.combatRound,
    pack.fireModifiers,
    pack.fireRanges,
    pack.handToHand,
    pack.damage,
    pack.pain,
    pack.stun,
    pack.combatReadings,
  ],
  switches: [],
  worker: () => new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" }),
};

export function FightPanel({ setpiece }: { setpiece: Setpiece }): VNode {
  return <Tracker arena={arena} setpiece={setpiece} />;
}

export const fightStarter: Starter<BondKit> = {
  label: "Fight",
  hint: "Pick the sides, and see the forecast",
  icon: Swords,
  wide: true,
  Form: ({ close }) => <Muster arena={arena} close={close} />,
};
