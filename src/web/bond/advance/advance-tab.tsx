import type { VNode } from "preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import { characteristicOffer, fameOffer, type Offer, skillOffer } from "../../../games/bond/offers.ts";
import { isSwitchedOff } from "../../../games/bond/people/switches.ts";
import { prospectOf } from "../../../games/bond/prospects.ts";
import type { QualityOdds } from "../../../games/bond/quality.ts";
import { CHARACTERISTICS } from "../../../games/bond/terms.ts";
import { listed } from "../../../rules/words.ts";
import { OfferRow } from "../../character/offer-row.tsx";
import { Rows, Section } from "../../parts/parts.ts";
import { RuleButton } from "../../parts/rule-button.tsx";
import { send, useTable } from "../../seat/seat.ts";
import { type AgentProps, bestFirst, usePack } from "../agent.ts";
import { SubjectAdder } from "../subject-adder.tsx";
import { Purse } from "./purse.tsx";

/** All that experience can buy between missions, each with its price and what it does to the odds. */
export function AdvanceTab(props: AgentProps): VNode {
  const { pack, settings } = useTable<BondKit>().view;
  const { character, sheet, mine } = props;
  const isOffered = (name: string): boolean => !isSwitchedOff(name, settings.options);
  const held = bestFirst(sheet.skills).filter(({ name, fixed }) => !fixed && isOffered(name));
  const fresh = Object.entries(pack.skills.list).filter(
    ([name]) => isOffered(name) && !sheet.skills.some((skill) => skill.name === name),
  );
  const fame = fameOffer(character, pack);
  const lower = `Lower ${pack.words.fame} to ${Math.max(0, sheet.fame.value - 1)}`;
  return (
    <>
      <Purse {...props} />
      <div class="columns">
        <Section title="Skills" aside={<RuleButton about="advancement" rules={[pack.advancement, pack.levelCap]} />}>
          <Rows>
            {held.map(({ name, level }) => (
              <Raise key={name} {...props} offer={skillOffer(character, name, pack)} from={level.value} />
            ))}
          </Rows>
        </Section>
        <div class="stack loose">
          <Section title="Characteristics">
            <Rows>
              {CHARACTERISTICS.map((name) => (
                <Raise
                  key={name}
                  {...props}
                  offer={characteristicOffer(character, name, pack)}
                  from={sheet.characteristics[name].value}
                />
              ))}
            </Rows>
          </Section>
          <Section title={pack.words.fame}>
            <Rows>
              <OfferRow
                title="Cover your tracks"
                change={`${pack.words.fame} ${sheet.fame.value} → ${Math.max(0, sheet.fame.value - 1)}`}
                price={fame.price}
                barred={fame.barred?.message}
                verb="Lower"
                label={lower}
                onBuy={mine ? () => buy(props, fame.what) : undefined}
              />
            </Rows>
          </Section>
        </div>
        <Section title="New skills">
          <Rows>
            {fresh.map(
              ([name, { subjects }]) =>
                !subjects && <Raise key={name} {...props} offer={skillOffer(character, name, pack)} from={0} />,
            )}
          </Rows>
          {mine && <SubjectAdder price={pack.advancement.skill} onAdd={(skill) => buy(props, skill)} />}
        </Section>
      </div>
    </>
  );
}

function buy({ character }: AgentProps, what: string): ReturnType<typeof send> {
  return send({ type: "spend", character: character.id, what }, { toast: true });
}

function Raise({ offer, from, ...props }: AgentProps & { offer: Offer; from: number }): VNode {
  const pack = usePack();
  const { what, price, barred } = offer;
  const { odds, lifts, derived } = prospectOf(props.character, offer, pack);
  const [success, best] = [(all: QualityOdds) => all.failure.not().percent(), (all: QualityOdds) => all[1].percent()];
  const changes = [
    // Once success is all but certain, a level still makes the best result likelier.
    success(odds.before) === success(odds.after)
      ? `${pack.words.qualities[0]} ${best(odds.before)} → ${best(odds.after)}`
      : `Success ${success(odds.before)} → ${success(odds.after)}`,
    ...derived.map(({ name, before, after }) => `${name} ${before} → ${after}`),
    ...(lifts.length > 0 ? [`lifts ${listed(lifts)}`] : []),
  ];
  return (
    <OfferRow
      title={from === 0 ? what : `${what} ${from} → ${from + 1}`}
      change={changes.join(" · ")}
      price={price}
      barred={barred?.message}
      verb={from === 0 ? "Learn" : "Raise"}
      label={from === 0 ? `Learn ${what}` : `Raise ${what} to ${from + 1}`}
      onBuy={props.mine ? () => buy(props, what) : undefined}
    />
  );
}
