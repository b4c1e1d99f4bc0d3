import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { chosenScore, limitsOf } from "../../../games/2300ad/budgets.ts";
import { CHARACTERISTICS, type Characteristic, titleOf } from "../../../games/2300ad/characteristics.ts";
import { rollingOdds } from "../../../games/2300ad/rolling.ts";
import type { AdSheet } from "../../../games/2300ad/sheet.ts";
import { count } from "../../../rules/words.ts";
import { Button, RuleButton, Section, Segmented, Stats, Stepper } from "../../parts/parts.ts";
import { edit, RealDiceToggle, send } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";
import { DerivedStat } from "../sheet/body.tsx";

function effectOf(name: Characteristic, chosen: number, sheet: AdSheet): string | undefined {
  const today = sheet.characteristics[name].value;
  const effects = [
    today !== chosen && `Counts as ${today}`,
    name === "strength" && `Carries ${sheet.carryKg.value} kg`,
    name === "education" && count(sheet.budgets.background.total.value, "background level"),
  ];
  return effects.filter(Boolean).join(" · ") || undefined;
}

export function Characteristics(hero: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const { sheet } = hero;
  const { id, choices } = hero.character;
  const { method = "points" } = choices;
  const { least, most } = limitsOf(method, pack);
  const { mean, reaches } = useMemo(() => rollingOdds(pack), [pack]);
  const dice = `${pack.rolling.dice}D${pack.rolling.sides}`;

  function set(name: Characteristic, value: number): void {
    // Untouched scores stay open for "Finish for me", until the last point is spent and they stand as shown.
    const isLast = sheet.budgets.points?.left === value - chosenScore(choices, name, pack);
    const open = CHARACTERISTICS.filter((other) => isLast && choices.characteristics[other] === undefined);
    edit(
      id,
      { path: ["method"], value: method },
      ...open.map((other) => ({ path: ["characteristics", other], value: chosenScore(choices, other, pack) })),
      { path: ["characteristics", name], value },
    );
  }

  const rules = [pack.characteristics, pack.pointBuy, pack.rolling, pack.finishing];
  return (
    <Section title="Characteristics" aside={<RuleButton about="characteristics" rules={rules} />}>
      <Segmented
        label="Method"
        hideLabel
        value={method}
        options={[
          { value: "points", label: `Share ${pack.pointBuy.points} points` },
          { value: "rolled", label: `Roll ${dice}` },
        ]}
        onChange={(value) => edit(id, { path: ["method"], value })}
      />
      <p class="small muted">
        Rolling totals {mean} on average, and reaches {pack.pointBuy.points} in {reaches.percent()} of cases.
      </p>
      {method === "rolled" && !sheet.inPlay && (
        <div class="cluster">
          <Button icon={Dices} onClick={() => send({ type: "roll-characteristics", character: id })}>
            Roll all seven
          </Button>
          <RealDiceToggle />
        </div>
      )}
      <div>
        {CHARACTERISTICS.map((name) => {
          const value = chosenScore(choices, name, pack);
          const isOpen = choices.characteristics[name] === undefined;
          return (
            <Stepper
              key={name}
              name={titleOf(name)}
              detail={effectOf(name, value, sheet)}
              value={value}
              shown={isOpen ? <span class="muted">{method === "rolled" ? "–" : value}</span> : value}
              min={choices.npc ? 1 : least}
              max={most}
              price={method === "points" && !choices.npc ? 1 : undefined}
              onChange={(next) => set(name, next)}
            />
          );
        })}
      </div>
      <Stats across={4}>
        <DerivedStat hero={hero} of="massKg" />
        <DerivedStat hero={hero} of="consciousnessLevel" />
        <DerivedStat hero={hero} of="lifeLevel" />
        <DerivedStat hero={hero} of="unarmedDpv" />
      </Stats>
    </Section>
  );
}
