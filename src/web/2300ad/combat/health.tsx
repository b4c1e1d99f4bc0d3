import { BedDouble, Hospital, Timer } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { combat } from "../../../games/2300ad/combat/combat.ts";
import { frameOf } from "../../../games/2300ad/combat/hit.ts";
import { beyondFirstAid, firstAidRoll, rested } from "../../../games/2300ad/combat/recovery.ts";
import { type AdStyle, figuresOf } from "../../../games/2300ad/combat/stance.ts";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import { ok } from "../../../rules/problem.ts";
import { count } from "../../../rules/words.ts";
import type { HealthProps } from "../../fight/arena.ts";
import { FirstAid } from "../../fight/first-aid.tsx";
import { HealthTab } from "../../fight/health-tab.tsx";
import type { CharacterTab } from "../../panels.ts";
import { Button, Row, Rows, Section, Stepper } from "../../parts/parts.ts";
import { RuleButton } from "../../parts/rule-button.tsx";
import { send, useTable } from "../../seat/seat.ts";
import { WoundTrack } from "../sheet/wound-track.tsx";
import { BodyChart } from "./body-diagram.tsx";

type Props = HealthProps<AdKit, AdStyle>;

export const healthTab: CharacterTab<AdKit> = {
  path: "health",
  label: "Health",
  Panel: (props) => <HealthTab {...props} combat={combat} Health={Health} />,
};

export function Health(props: Props): VNode {
  const { fight, who, mine } = props;
  const { view, isGm } = useTable<AdKit>();
  const { pack } = view;
  const sheet = figuresOf(who, pack);
  const limits = {
    shock: `Dead at ${sheet.lifeLevel.value}`,
    stun: `Out at ${sheet.consciousnessLevel.value}, with Shock`,
  };
  const change = (key: "shock" | "stun", to: number): unknown =>
    send({
      fight,
      target: who.id,
      ...(to > sheet[key] ? { type: "hurt", [key]: 1 } : { type: "set-wounds", [key]: to }),
    });
  return (
    <>
      <Section title="Wounds" aside={<WoundTrack sheet={sheet} />}>
        {(["shock", "stun"] as const).map((key) => (
          <Stepper
            key={key}
            name={key === "shock" ? "Shock" : "Stun"}
            detail={limits[key]}
            value={sheet[key]}
            min={isGm ? 0 : sheet[key]}
            disabled={!mine}
            onChange={(to) => change(key, to)}
          />
        ))}
        <FirstAid
          {...props}
          beyond={beyondFirstAid(who.play, sheet)}
          brings={`${pack.recovery.firstAidShock} Shock less`}
          rollOf={(medic, modifier) => ok(firstAidRoll(figuresOf(medic, pack), modifier, pack))}
        />
      </Section>
      {!fight && isGm && sheet.shock + sheet.stun > 0 && sheet.state !== "dead" && <Rest {...props} />}
      <Section
        title="Armour"
        aside={<RuleButton about="hits" rules={[pack.hitLocation, pack.hitEffect, pack.recovery]} />}
      >
        <BodyChart armour={frameOf(sheet).armour} />
      </Section>
    </>
  );
}

function Rest({ who }: Props): VNode {
  const { pack } = useTable<AdKit>().view;
  const [days, setDays] = useState(1);
  const heal = (keys: object): unknown => send({ type: "heal", target: who.id, ...keys }, { toast: true });
  const after = (inCare: boolean): string =>
    `After ${count(days, "day")}: ${rested(who.play, days, inCare, pack).shock} Shock`;
  const done = who.play.care?.days;
  return (
    <Section title="Recovery">
      <Stepper
        name="Days"
        detail={done ? `${done} counted already` : undefined}
        value={days}
        min={1}
        max={365}
        onChange={setDays}
      />
      <Rows>
        <Row
          icon={Timer}
          title="An hour's rest"
          detail="Clears Stun"
          disabled={who.play.stun === 0}
          onClick={() => heal({ days: 0 })}
        />
        <Row icon={BedDouble} title="Rest" detail={after(false)} onClick={() => heal({ days })} />
        <Row icon={Hospital} title="Medical care" detail={after(true)} onClick={() => heal({ days, hospital: true })} />
      </Rows>
      <Button onClick={() => heal({})}>Heal wholly</Button>
    </Section>
  );
}
