import type { VNode } from "preact";
import { damageClass, limit, speed } from "../../../games/bond/body.ts";
import { UNPLAYED } from "../../../games/bond/play.ts";
import { characteristicCost, characteristicsCost } from "../../../games/bond/points.ts";
import { formulaOf } from "../../../games/bond/scores.ts";
import { CHARACTERISTICS, type Characteristic } from "../../../games/bond/terms.ts";
import { count } from "../../../rules/words.ts";
import { Stepper } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { Part, pointsText } from "./part.tsx";

export function Characteristics(props: AgentProps): VNode {
  const pack = usePack();
  const { id, choices } = props.character;
  const { most, least, leastForNpc } = pack.characteristics;
  const lowest = choices.npc ? leastForNpc : least;
  const created = { choices, play: UNPLAYED };
  const skills = (name: Characteristic): string =>
    count(Object.keys(pack.skills.list).filter((skill) => formulaOf(skill, pack).includes(name)).length, "skill");
  const gives: Record<Characteristic, string> = {
    Strength: `${pack.words.damageClass} ${damageClass(created, pack).value}`,
    Dexterity: `Speed ${speed(created, pack).value}`,
    Willpower: `${limit(created, "staminaHours", pack).value} hours awake`,
    Perception: `Speed ${speed(created, pack).value}`,
    Intelligence: "",
  };
  return (
    <Part
      {...props}
      title="Characteristics"
      keys={["characteristics"]}
      rules={[pack.characteristics, pack.characteristicCosts]}
      tally={pointsText(characteristicsCost(choices, pack))}
    >
      {CHARACTERISTICS.map((name) => {
        const score = choices.characteristics?.[name];
        // The step below the lowest score is "not chosen", which leaves it to "Finish for me".
        const value = score ?? lowest - 1;
        const paid = score === undefined ? 0 : characteristicCost(score, pack);
        return (
          <Stepper
            key={name}
            name={name}
            detail={[skills(name), gives[name]].filter(Boolean).join(" · ")}
            value={value}
            shown={score ?? "?"}
            min={lowest - 1}
            max={most}
            price={choices.npc ? undefined : characteristicCost(value + 1, pack) - paid}
            onChange={(next) =>
              edit(id, { path: ["characteristics", name], value: next < lowest && next < value ? undefined : next })
            }
          />
        );
      })}
    </Part>
  );
}
