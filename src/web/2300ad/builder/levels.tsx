import type { VNode } from "preact";
import { backgroundCap } from "../../../games/2300ad/budgets.ts";
import { careerOf, type Tier, tierOf } from "../../../games/2300ad/career.ts";
import { levelOf } from "../../../games/2300ad/skills.ts";
import { entryOf } from "../../../rules/names.ts";
import { count } from "../../../rules/words.ts";
import { Chip, Chips, Empty, RuleButton, Section, Stepper } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";

interface LevelsProps {
  readonly hero: HeroProps;
  readonly of: "background" | "training";
}

function setLevels({ hero, of }: LevelsProps, skill: string, levels: number): void {
  edit(hero.character.id, { path: [of, skill], value: levels || undefined });
}

/** A tap takes a skill's first level, or gives all of them back. The figure is the level that the hero has in all. */
function SkillChips(props: LevelsProps & { label: string; hideLabel?: boolean; skills: readonly string[] }): VNode {
  const { character, sheet } = props.hero;
  return (
    <Chips label={props.label} hideLabel={props.hideLabel}>
      {props.skills.map((skill) => {
        const isTaken = entryOf(character.choices[props.of], skill) !== undefined;
        return (
          <Chip
            key={skill}
            pressed={isTaken}
            hint={levelOf(sheet.skills, skill)?.toString()}
            onClick={() => setLevels(props, skill, isTaken ? 0 : 1)}
          >
            {skill}
          </Chip>
        );
      })}
    </Chips>
  );
}

interface TakenProps extends LevelsProps {
  /** All that were taken, if left out. */
  readonly among?: readonly string[];
  price(skill: string): number;
  most(skill: string): number;
}

function Taken(props: TakenProps): VNode | null {
  const { character, sheet } = props.hero;
  const taken = Object.entries(character.choices[props.of]).filter(([skill]) => props.among?.includes(skill) ?? true);
  if (taken.length === 0) return null;
  return (
    <div class="ad-taken">
      {taken.map(([skill, levels]) => (
        <Stepper
          key={skill}
          name={skill}
          detail={`Level ${levelOf(sheet.skills, skill) ?? 0} in all`}
          value={levels}
          shown={`+${levels}`}
          min={0}
          max={props.most(skill)}
          price={character.choices.npc ? undefined : props.price(skill) || undefined}
          onChange={(next) => setLevels(props, skill, next)}
        />
      ))}
    </div>
  );
}

export function Background(hero: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const levels = count(hero.sheet.budgets.background.total.value, "level");
  return (
    <Section
      title="Background"
      hint={`Education gives ${levels}, picked up before any career.`}
      aside={<RuleButton about="background" rules={[pack.background, pack.levels, pack.finishing]} />}
    >
      <SkillChips hero={hero} of="background" label="Background skills" hideLabel skills={pack.background.skills} />
      <Taken hero={hero} of="background" price={() => 1} most={(skill) => backgroundCap(skill, pack)} />
    </Section>
  );
}

const TIERS: Readonly<Record<Tier, string>> = { primary: "Primary", related: "Related", other: "Any other skill" };

export function Training(hero: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const { choices } = hero.character;
  const career = careerOf(choices.career, pack);
  const tier = (skill: string): Tier => (career ? tierOf(skill, career) : "other");
  const label = (of: Tier): string => `${TIERS[of]}: ${count(pack.training.prices[of], "point")} a level`;
  const skillsIn = (of: Tier): string[] => Object.keys(pack.skills.list).filter((skill) => tier(skill) === of);
  const chips = (of: Tier): VNode | false =>
    skillsIn(of).length > 0 && (
      <SkillChips hero={hero} of="training" label={label(of)} hideLabel={of === "other"} skills={skillsIn(of)} />
    );
  // Each tier's steppers follow its own chips, so that on a phone they appear within reach of the tap.
  const taken = (of: Tier): VNode => (
    <Taken
      hero={hero}
      of="training"
      among={skillsIn(of)}
      price={() => (career ? pack.training.prices[of] : 0)}
      most={() => 99}
    />
  );
  return (
    <Section
      title="Training"
      hint={career && `The career gives ${count(pack.training.points, "point")}. Tap a skill to buy a level.`}
      aside={<RuleButton about="training" rules={[pack.training, pack.levels, pack.finishing]} />}
    >
      {career || choices.npc ? (
        <>
          {chips("primary")}
          {taken("primary")}
          {chips("related")}
          {taken("related")}
          <details open={!career}>
            <summary class="eyebrow">{label("other")}</summary>
            {chips("other")}
          </details>
        </>
      ) : (
        <Empty text="Pick a career first: it sets the price of every skill." />
      )}
      {taken("other")}
    </Section>
  );
}
