import type { VNode } from "preact";
import type { Budget } from "../../../games/2300ad/budgets.ts";
import { Meter } from "../../parts/parts.ts";
import type { HeroProps } from "../props.ts";
import { CareerChoice } from "./career.tsx";
import { Characteristics } from "./characteristics.tsx";
import { Languages } from "./languages.tsx";
import { Background, Training } from "./levels.tsx";
import { StartingKit } from "./starting-kit.tsx";

function Left({ label, budget: { spent, total, left } }: { label: string; budget: Budget }): VNode {
  const text = left < 0 ? `${-left} over` : `${left} left`;
  return <Meter label={label} spent={spent.value} budget={total.value} text={text} />;
}

export function Builder(hero: HeroProps): VNode {
  const { points, background, training } = hero.sheet.budgets;
  return (
    <div class="stack">
      {/* What a veteran paid is settled, whatever the prices are today. */}
      {!hero.character.choices.npc && !hero.sheet.inPlay && (
        <div class="sticky ad-budgets">
          {points && <Left label="Points" budget={points} />}
          <Left label="Background" budget={background} />
          <Left label="Career" budget={training} />
        </div>
      )}
      <fieldset class="stack loose" disabled={!hero.mine} aria-label="Choices">
        <div class="columns">
          <Characteristics {...hero} />
          <div class="stack loose">
            <CareerChoice {...hero} />
            <Background {...hero} />
          </div>
        </div>
        <Training {...hero} />
        <div class="columns">
          <Languages {...hero} />
          <StartingKit {...hero} />
        </div>
      </fieldset>
    </div>
  );
}
