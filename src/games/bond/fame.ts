import { Chance } from "../../dice/chance.ts";
import { type Explained, sum, within } from "../../rules/explained.ts";
import { entryOf, matchName } from "../../rules/names.ts";
import { oddsOf } from "../../rules/odds.ts";
import type { Ask } from "../../rules/roll.ts";
import { count } from "../../rules/words.ts";
import { easeFactor, successChance } from "./ease.ts";
import { looksOf } from "./looks.ts";
import type { RECOGNITIONS } from "./pack/experience.ts";
import { rowFor } from "./pack/figures.ts";
import type { BondPack } from "./pack.ts";
import type { Agent, BondEvent } from "./play.ts";
import { forQuality, qualityRoll } from "./quality.ts";
import { overruleOf } from "./scores.ts";
import type { Quality } from "./terms.ts";

export function fame(agent: Agent, pack: BondPack): Explained {
  return fameLedger(agent, [], pack);
}

/** Fame, with a line for each gain or loss among `events`. Whatever else play has brought is one line. */
export function fameLedger({ choices, play }: Agent, events: readonly BondEvent[], pack: BondPack): Explained {
  const years = choices.profession?.years ?? 0;
  const lines = events.flatMap((event) => (event.type === "fame" ? { label: event.reason, figure: event.points } : []));
  const unlisted = lines.reduce((rest, { figure }) => rest - figure, play.fame);
  const terms = [
    ...looksOf(choices, pack).map(({ label, fame: figure }) => ({ label, figure })),
    { label: `${count(years, "year")} in a profession`, figure: years * pack.years.fame },
    { label: lines.length > 0 ? "Earlier in play" : "Since play began", figure: unlisted },
    ...lines,
    ...overruleOf(play, "fame"),
  ];
  return within(sum(pack.fame, terms), 0);
}

/** `role` is the victim's: a henchman or a mastermind is worth more. `reason` is the ledger's line. */
export function fameForKill(role: string | undefined, reason: string, { fame: rule }: BondPack): BondEvent {
  const points = entryOf(rule.killByRole, matchName(role ?? "", rule.killByRole) ?? "") ?? rule.kill;
  return { type: "fame", points, reason };
}

export function visibleScar(text: string, pack: BondPack): BondEvent[] {
  return [
    { type: "scar", text },
    { type: "fame", points: pack.fame.scar, reason: `Scar: ${text}` },
  ];
}

export type Recognition = (typeof RECOGNITIONS)[number];

export interface Sighting {
  readonly fame: number;
  /** The observer's. */
  readonly perception: number;
  readonly disguise?: Quality;
  readonly modifier?: number;
}

/** The observer's Success Chance. */
export function sightingChance({ perception, disguise, modifier = 0 }: Sighting, pack: BondPack): number {
  const modifiers = [
    { label: "Disguise", steps: disguise === undefined ? 0 : forQuality(pack.recognition.disguise, disguise) },
    { label: "Modifier", steps: modifier },
  ];
  return successChance(perception, easeFactor(pack.ease.start, modifiers, pack).value, pack);
}

/** The exact chance of each answer. */
export function recognitionOdds(sighting: Sighting, pack: BondPack): Readonly<Record<Recognition, Chance>> {
  const { results, total } = oddsOf((ask) => recognition(sighting, pack, ask));
  const chance = (known: Recognition): Chance =>
    new Chance(results.find(({ value }) => value === known)?.weight ?? 0n, total);
  return { yes: chance("yes"), perhaps: chance("perhaps"), no: chance("no") };
}

export function recognition(sighting: Sighting, pack: BondPack, ask: Ask): Recognition {
  const quality = ask(qualityRoll("Recognition", sightingChance(sighting, pack), pack, true));
  return forQuality(rowFor(pack.recognition.rows, sighting.fame).known, quality);
}
