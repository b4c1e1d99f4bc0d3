import { Sparkles } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../campaign/entry.ts";
import type { Chance } from "../../dice/chance.ts";
import { thingKey } from "../../rules/campaign.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import { plays } from "../../rules/command.ts";
import { type CombatReport, isCombatReport, type Offer } from "../../rules/fight/report.ts";
import { entryOf } from "../../rules/names.ts";
import { linesOf } from "../log/log.tsx";
import {
  Button,
  Chip,
  Disclosure,
  OddsBar,
  type Segment,
  Select,
  TextField,
  ThrownDice,
  type Tone,
} from "../parts/parts.ts";
import { amend, useLog, useTable } from "../seat/seat.ts";
import "./report.css";

/** How each result is named and drawn, by its key. */
export type Legend = Readonly<Record<string, readonly [label: string, tone: Tone]>>;

const PASSES: Legend = { success: ["Success", "good"], failure: ["Failure", "none"] };

function named(key: string, legend: Legend): Legend[string] {
  return entryOf(legend, key) ?? entryOf(PASSES, key) ?? [key.replace(/^./, (first) => first.toUpperCase()), "fair"];
}

/** The results that can come about. */
export function segmentsOf(
  odds: Readonly<Record<string, Chance | string>>,
  legend: Legend = {},
): (Segment & { key: string })[] {
  return Object.entries(odds)
    .filter(([, chance]) => !String(chance).startsWith("0/"))
    .map(([key, chance]) => ({ key, chance, label: named(key, legend)[0], tone: named(key, legend)[1] }));
}

interface Props {
  readonly entry: Entry;
  readonly report: CombatReport;
  readonly latest: boolean;
  readonly legend: Legend;
  /** What a stand-in has. */
  readonly assumption: string;
  /** Beside the dice, such as where a hit landed. */
  readonly children?: ComponentChildren;
}

export function CombatResult({ entry, report, latest, legend, assumption, children }: Props): VNode {
  const { isGm } = useTable();
  const { odds, result, working, assumed, rulings } = report;
  const segments = segmentsOf(odds ?? {}, legend);
  const landed = segments.findIndex(({ key }) => key === result);
  return (
    <div class="combat-result stack tight">
      {result && <p class="display combat-verdict">{named(result, legend)[0]}</p>}
      <p class="combat-line">{entry.text}</p>
      {odds && (
        <OddsBar label="The odds were" size="strip" segments={segments} landed={landed < 0 ? undefined : landed} />
      )}
      {latest && <Offers entry={entry} offers={report.offers} />}
      <div class="combat-working">
        <div class="stack tight">
          <ThrownDice thrown={entry.thrown} />
          {working && (
            <p class="small muted">
              {working} {assumed && `This assumes ${assumption}.`}
            </p>
          )}
        </div>
        {children}
      </div>
      {latest && isGm && rulings && <Ruling entry={entry} rulings={rulings} legend={legend} />}
    </div>
  );
}

function useOwn(offers: readonly Offer[] = []): Offer[] {
  const { view, seat, isGm } = useTable();
  return offers.filter(({ fighter }) => isGm || (fighter !== undefined && plays(seat, view, fighter)));
}

function Offers({ entry, offers }: { entry: Entry; offers?: readonly Offer[] }): VNode | null {
  const { view, isGm } = useTable();
  const own = useOwn(offers);
  if (own.length === 0) return null;
  const spender = (fighter: Id): string => (view.characters[fighter] ? nameOf(view.characters[fighter]) : "The target");
  return (
    <>
      {[...new Set(own.map(({ fighter }) => fighter))].map((fighter) => (
        <fieldset key={fighter} class="field combat-offers">
          <legend class="eyebrow">
            <Sparkles size={12} /> {isGm ? spender(fighter ?? "") : "You"} can buy
          </legend>
          <div class="combat-prices">
            {own
              .filter((offer) => offer.fighter === fighter)
              .map(({ price, buys, with: keys }) => (
                <Chip key={price + buys} hint={price} onClick={() => amend(entry.id, keys)}>
                  {buys}
                </Chip>
              ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}

/** What a player's points could still change in this fight's last result. */
export function OwnOffers({ fight }: { fight: Id }): VNode | null {
  const [line] = linesOf(useLog(), thingKey("setpieces", fight)).filter(({ undone }) => !undone);
  const report = line?.latest ? line.entry.report : undefined;
  const offers = useOwn(isCombatReport(report) ? report.offers : []);
  return line && offers.length > 0 ? <Offers entry={line.entry} offers={offers} /> : null;
}

function Ruling({ entry, rulings, legend }: { entry: Entry; rulings: readonly string[]; legend: Legend }): VNode {
  const [result, setResult] = useState<string>();
  const [reason, setReason] = useState("");
  const options = rulings.map((value) => ({ value, label: named(value, legend)[0] }));
  return (
    <Disclosure class="small" summary="Overrule">
      <div class="stack tight">
        <div class="pair">
          <Select label="Result" options={options} value={result} onChange={setResult} />
          <TextField label="Reason" value={reason} onInput={setReason} />
        </div>
        <Button disabled={!result} onClick={() => amend(entry.id, { overrule: { result, reason: reason.trim() } })}>
          Change it
        </Button>
      </div>
    </Disclosure>
  );
}
