import type { VNode } from "preact";
import type { Gun } from "../../../games/bond/combat/arms.ts";
import { COVER, type Manner } from "../../../games/bond/combat/attack.ts";
import { knownSituations, type Wish } from "../../../games/bond/combat/plan.ts";
import type { Fighter } from "../../../games/bond/combat/stance.ts";
import {
  MOVE_NAMES,
  MOVES,
  RANGE_NAMES,
  RANGES,
  SITUATION_NAMES,
  SITUATIONS,
  type Situation,
} from "../../../games/bond/combat/terms.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { signed } from "../../../rules/words.ts";
import { Chip, Chips, Segmented } from "../../parts/parts.ts";
import { useTable } from "../../seat/seat.ts";

interface Props {
  readonly wish: Wish;
  readonly change: (changes: Wish) => void;
}

interface ShotProps extends Props {
  readonly who: Fighter;
  readonly target: Fighter;
  readonly gun: Gun;
  readonly manner: Manner;
}

export function ShotOptions({ who, target, gun, manner, wish, change }: ShotProps): VNode {
  const { fireRanges, fireModifiers, words } = useTable<BondKit>().view.pack;
  const { situations = [] } = wish;
  const known = knownSituations(who, target);
  const reach = { "point-blank": fireRanges.pointBlankFeet, close: gun.close, normal: gun.long[0], long: gun.long[1] };
  function toggle(name: Situation): void {
    const others = situations.filter((other) => other !== name && !(COVER.includes(name) && COVER.includes(other)));
    change({ situations: situations.includes(name) ? others : [...others, name] });
  }
  return (
    <>
      <Segmented
        label="Range"
        options={RANGES.map((value) => ({ value, label: RANGE_NAMES[value], hint: `to ${reach[value]} ft` }))}
        value={manner.range}
        onChange={(range) => change({ range })}
      />
      <Chips label={words.easeFactor}>
        {[...known, ...SITUATIONS.filter((name) => !known.includes(name))].map((name) => (
          <Chip
            key={name}
            hint={signed(fireModifiers.ease[name])}
            pressed={known.includes(name) || situations.includes(name)}
            disabled={known.includes(name)}
            onClick={() => toggle(name)}
          >
            {SITUATION_NAMES[name]}
          </Chip>
        ))}
      </Chips>
    </>
  );
}

export function ProtectionOptions({ wish: { silenced, through }, change }: Props): VNode {
  const { protection, words } = useTable<BondKit>().view.pack;
  return (
    <Chips label={words.damageClass}>
      <Chip
        hint={signed(-protection.silencer)}
        pressed={silenced === true}
        onClick={() => change({ silenced: !silenced })}
      >
        Silencer
      </Chip>
      {Object.entries(protection.through).map(([material, steps]) => (
        <Chip
          key={material}
          hint={signed(-steps)}
          pressed={through === material}
          onClick={() => change({ through: through === material ? undefined : material })}
        >
          Through {material}
        </Chip>
      ))}
    </Chips>
  );
}

export function BlowOptions({ wish: { move = "punch" }, change }: Props): VNode {
  const { moves } = useTable<BondKit>().view.pack.handToHand;
  return (
    <Chips label="Action">
      {MOVES.map((name) => (
        <Chip key={name} hint={signed(moves[name].ease)} pressed={name === move} onClick={() => change({ move: name })}>
          {MOVE_NAMES[name]}
        </Chip>
      ))}
    </Chips>
  );
}
