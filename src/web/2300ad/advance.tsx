import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Offer, offerOf } from "../../games/2300ad/experience.ts";
import { COMMON_LANGUAGES, speaks } from "../../games/2300ad/languages.ts";
import { bestFirst, levelOf } from "../../games/2300ad/skills.ts";
import { nameKey } from "../../rules/names.ts";
import { count } from "../../rules/words.ts";
import { OfferRow } from "../character/offer-row.tsx";
import { Button, Empty, Problems, Rows, RuleButton, Section, Stat, Stats, TextField } from "../parts/parts.ts";
import { send } from "../seat/seat.ts";
import { type HeroProps, useAdTable } from "./props.ts";

function changeText({ odds, unarmedDpv, newLanguages }: Offer): string {
  return [
    `${odds.difficulty} ${odds.before.percent(0)} → ${odds.after.percent(0)}`,
    unarmedDpv && `unarmed DPV ${unarmedDpv.before} → ${unarmedDpv.after}`,
    newLanguages > 0 && count(newLanguages, "new language"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Advance(hero: HeroProps): VNode {
  const { view, isGm } = useAdTable();
  const { pack } = view;
  const { character, sheet } = hero;
  const [search, setSearch] = useState("");
  // The order is that of arrival, so that a row stays under the finger that buys it.
  const [known] = useState(() => bestFirst(sheet.skills).map(({ name }) => name));
  const offers = (names: readonly string[]): Offer[] =>
    names
      .filter((name) => nameKey(name).includes(nameKey(search)))
      .map((name) => offerOf(name, character, sheet, pack));
  const all = Object.keys(pack.skills.list);
  const groups = [
    { title: "Skills", offers: offers(known.filter((name) => all.includes(name))) },
    { title: "New skills", offers: offers(all.filter((name) => !known.includes(name))) },
  ].filter((group) => group.offers.length > 0);
  // Every level has one price, so what bars one offer bars them all.
  const barred = groups[0]?.offers[0]?.barred;
  const draft = { message: "This is still a draft. Finish it before spending experience." };
  return (
    <div class="stack">
      <div class="columns">
        <Stats across={3}>
          <Stat label="To spend" of={sheet.experience} />
          <Stat label="Earned" of={character.play.earned} />
          <Stat label="Spent" of={character.play.spent} />
        </Stats>
        <div class="stack tight ad-award">
          <Problems reminders={sheet.legal ? (barred ? [{ message: barred }] : []) : [draft]} />
          {isGm && sheet.legal && (
            <Button onClick={() => send({ type: "award", character: character.id, points: 1 })}>Award 1 point</Button>
          )}
        </div>
      </div>
      <Learned {...hero} />
      <div class="adder">
        <TextField label="Search skills" hideLabel placeholder="Search skills" value={search} onInput={setSearch} />
        <RuleButton about="experience" rules={[pack.advancement, pack.experience]} />
      </div>
      {groups.length === 0 && <Empty text={`No skill matches "${search}".`} />}
      <div class="columns">
        {groups.map(({ title, offers }) => (
          <Section key={title} title={title}>
            <Rows>
              {offers.map((offer) => {
                const level = levelOf(sheet.skills, offer.skill);
                return (
                  <OfferRow
                    key={offer.skill}
                    title={level === undefined ? offer.skill : `${offer.skill}-${level}`}
                    change={changeText(offer)}
                    price={offer.price}
                    label={`Buy ${offer.skill}-${offer.to}`}
                    dimmed={barred !== undefined}
                    onBuy={() => send({ type: "spend", character: character.id, what: offer.skill }, { toast: true })}
                  />
                );
              })}
            </Rows>
          </Section>
        ))}
      </div>
    </div>
  );
}

/** Languages that came with play, and any that are owed. */
function Learned({ character, sheet }: HeroProps): VNode | null {
  const slots = [...character.play.languages, ...(sheet.inPlay && sheet.openLanguages > 0 ? [undefined] : [])];
  if (slots.length === 0) return null;
  return (
    <Section title="Languages learned">
      <div class="columns">
        {slots.map((language) => (
          <Language key={language} character={character.id} instead={language} spoken={sheet.languages.value} />
        ))}
      </div>
    </Section>
  );
}

function Language(props: { character: string; instead?: string; spoken: readonly string[] }): VNode {
  const { character, instead, spoken } = props;
  const [language, setLanguage] = useState(instead ?? "");
  function learn(event: Event): void {
    event.preventDefault();
    send({ type: "learn-language", character, language, instead }, { toast: true }).then(
      ({ ok }) => ok && setLanguage(""),
    );
  }
  return (
    <form class="adder" onSubmit={learn}>
      <TextField
        label={instead === undefined ? "A new language" : `In place of ${instead}`}
        hideLabel
        placeholder="A new language"
        suggestions={COMMON_LANGUAGES.filter((name) => !speaks(spoken, name))}
        value={language}
        onInput={setLanguage}
      />
      <Button submit disabled={!language.trim() || language === instead}>
        {instead === undefined ? "Learn" : "Change"}
      </Button>
    </form>
  );
}
