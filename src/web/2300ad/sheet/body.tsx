import type { VNode } from "preact";
import { DERIVED, type Derived } from "../../../games/2300ad/overrule.ts";
import { Section, Stat, Stats } from "../../parts/parts.ts";
import type { HeroProps } from "../props.ts";
import { Change, starred } from "./director.tsx";
import { WoundTrack } from "./wound-track.tsx";

const SHORT: Readonly<Record<Derived, string>> = {
  initiative: "Initiative",
  consciousnessLevel: "Conscious",
  lifeLevel: "Life",
  cool: "Cool",
  unarmedDpv: "Unarmed",
  massKg: "Mass kg",
  carryKg: "Carry kg",
};

export function DerivedStat({ hero, of }: { hero: HeroProps; of: Derived }): VNode {
  const number = hero.sheet[of];
  return (
    <Stat label={DERIVED[of].title} short={SHORT[of]} of={number} shown={starred(hero, of, number.value)}>
      <Change hero={hero} of={of} figure={number.value} />
    </Stat>
  );
}

export function Body(hero: HeroProps): VNode {
  const { sheet } = hero;
  return (
    <Section title="Body" aside={<WoundTrack sheet={sheet} />}>
      <Stats across={3}>
        {(["initiative", "consciousnessLevel", "lifeLevel", "cool", "unarmedDpv", "massKg"] as const).map((key) => (
          <DerivedStat key={key} hero={hero} of={key} />
        ))}
      </Stats>
      {sheet.encumbered && (
        <p class="small danger">
          Encumbered: {sheet.loadKg.value} kg of {sheet.carryKg.value}.
        </p>
      )}
    </Section>
  );
}
