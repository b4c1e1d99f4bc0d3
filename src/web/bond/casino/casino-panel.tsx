import { DoorOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Bet, money, owing, potOf, topStake } from "../../../games/bond/casino/betting.ts";
import { gamblingTask, handName, handOdds } from "../../../games/bond/casino/hands.ts";
import { HANDS } from "../../../games/bond/casino/rules.ts";
import { type Casino, type Gambler, LIMIT } from "../../../games/bond/casino/table.ts";
import { heroPoints } from "../../../games/bond/hero-points.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Person } from "../../../games/bond/scenes/cast.ts";
import { entryOf } from "../../../rules/names.ts";
import { chanceOf } from "../../../rules/odds.ts";
import { Button, NumberField, OddsBar, Stepper, type Tone } from "../../parts/parts.ts";
import { RealDiceToggle, send, useTable } from "../../seat/seat.ts";
import { Baize } from "./baize.tsx";
import "../scenes/scenes.css";
import "./casino.css";

export function CasinoPanel({ setpiece: table }: { setpiece: Casino }): VNode {
  const { view, seat, isGm } = useTable<BondKit>();
  const { id, phase, turn, gamblers, hands } = table;
  const own = gamblers.flatMap((gambler) => {
    const person = entryOf(view.characters, gambler.character);
    return person && (isGm || person.seat === seat.id) ? { gambler, person } : [];
  });
  const next = gamblers[turn];
  const mayAct = isGm || own.length > 0;
  const call = {
    deal: hands > 0 ? "Another hand?" : "Ready to deal",
    bet: `${next?.name} to bet`,
    reveal: "The bets are in",
  };
  return (
    <section class="scene stack" aria-label={table.title}>
      <Baize table={table} pack={view.pack} />
      <h2 class="scene-call" tabIndex={-1} data-resume>
        {call[phase]}
      </h2>
      {phase === "bet" && next && (isGm || own.some(({ gambler }) => gambler === next)) && (
        <Betting key={potOf(table)} table={table} gambler={next} />
      )}
      {phase !== "bet" && mayAct && (
        <div class="scene-roll-row">
          <Button variant="primary" onClick={() => send({ type: `casino-${phase}`, casino: id })}>
            {phase === "deal" ? "Deal" : "Show the cards"}
          </Button>
          {isGm && <RealDiceToggle />}
        </div>
      )}
      <div class="columns">
        {own
          .filter(({ gambler }) => !gambler.auto && (phase === "deal" || !gambler.folded))
          .map((seated) => (
            <Prospects key={seated.person.id} table={table} {...seated} />
          ))}
      </div>
      {isGm && (
        <Button
          variant="quiet"
          class="scene-more"
          icon={DoorOpen}
          onClick={() => send({ type: "casino-close", casino: id }, { toast: true })}
        >
          Leave the table
        </Button>
      )}
    </section>
  );
}

function Betting({ table, gambler: { character } }: { table: Casino; gambler: Gambler }): VNode {
  const most = LIMIT - topStake(table);
  const [raise, setRaise] = useState<number | undefined>(Math.min(most, Math.ceil(potOf(table) / 2)));
  const bet = (bet: Bet): unknown => send({ type: "casino-bet", casino: table.id, character, bet });
  return (
    <div class="betting">
      <Button variant="primary" onClick={() => bet("call")}>
        {owing(table) > 0 ? `Call ${money(owing(table))}` : "Check"}
      </Button>
      <Button onClick={() => bet("fold")}>Fold</Button>
      <NumberField label="Raise by" hideLabel value={raise} min={1} max={most} onChange={setRaise} />
      <Button disabled={!raise} onClick={() => raise && bet(raise)}>
        Raise
      </Button>
    </div>
  );
}

const TONES: readonly Tone[] = ["best", "good", "fair", "slim", "slim", "none"];

/** The hands that one gambler may end with, and the points that they put up to better them. */
function Prospects({ table, gambler, person }: { table: Casino; gambler: Gambler; person: Person }): VNode {
  const { pack } = useTable<BondKit>().view;
  const most = person.choices.npc ? 0 : Math.min(4, heroPoints(person, pack).value);
  const pledge = Math.min(most, gambler.pledge ?? 0);
  const isDealt = table.phase !== "deal";
  const known = { isDealt, first: gambler.first, pledge };
  const odds = handOdds(table.game, gamblingTask(person, "Gambling", pack), known, pack);
  const segments = HANDS.map((hand, place) => ({
    label: handName(hand, pack),
    tone: TONES[place] ?? "none",
    chance: chanceOf(odds, (value) => value === hand),
  }));
  return (
    <div class="stack tight hand-odds">
      <h3 class="eyebrow">{gambler.name}'s hand, best first</h3>
      <OddsBar label={`Odds of ${gambler.name}'s hand`} segments={segments} />
      {most > 0 && (
        <Stepper
          name={`${pack.words.heroPoint}s pledged`}
          detail={`On the ${isDealt ? "second" : "first"} card`}
          value={pledge}
          min={0}
          max={most}
          onChange={(points) => send({ type: "casino-pledge", casino: table.id, character: person.id, points })}
        />
      )}
    </div>
  );
}
