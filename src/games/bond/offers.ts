import { nameOf } from "../../rules/character.ts";
import { type Explained, explain, sum } from "../../rules/explained.ts";
import type { Gain } from "../../rules/game.ts";
import { type Catalogue, entryOf, findName } from "../../rules/names.ts";
import { fail, ok, type Problem, type Result, refuse, unreadable } from "../../rules/problem.ts";
import { listed } from "../../rules/words.ts";
import { motorPool, perPack, rollNames, skillRule, skillWithSubject, withoutSubject } from "./catalogues.ts";
import { begin, promotionText } from "./experience.ts";
import { fame } from "./fame.ts";
import { gearOf } from "./gear.ts";
import type { BondKit } from "./kit.ts";
import type { BondPack } from "./pack.ts";
import { type Agent, apply, type BondEvent } from "./play.ts";
import { promotion } from "./rank.ts";
import { abilitiesOf, characteristic, levelCap, skillLevel } from "./scores.ts";
import { findRoll } from "./task.ts";
import { type Characteristic, isCharacteristic } from "./terms.ts";

/** One thing that experience can buy. */
export interface Offer {
  /** What to ask for: a proper name, or "fame". */
  readonly what: string;
  /** "raised Driving to 7". */
  readonly deed: string;
  readonly price: Explained;
  readonly event: BondEvent;
  /** Why it cannot be bought now, and when it can. */
  readonly barred?: Problem;
}

const bar = (code: string, message: string): Problem => ({ code, path: ["what"], message });

function priced(agent: Agent, offer: Offer): Offer {
  const short = offer.price.value - (agent.play.earned - agent.play.spent);
  if (offer.barred || short <= 0) return offer;
  return {
    ...offer,
    barred: bar("too-little-experience", `It costs ${offer.price.value}: ${short} more experience is needed.`),
  };
}

/** Experience is all that is lacking. */
export function isShort({ code }: Problem): boolean {
  return code === "too-little-experience";
}

function onceBetweenMissions({ play }: Agent, name: string): Problem | undefined {
  const message = `${name} has already risen since the last mission. It opens again when the next one ends.`;
  return play.raised.includes(name) ? bar("already-raised", message) : undefined;
}

export function characteristicOffer(agent: Agent, name: Characteristic, pack: BondPack): Offer {
  const next = characteristic(agent, name, pack).value + 1;
  const { perScore } = pack.advancement;
  const price = explain(perScore * next, pack.advancement, [
    { label: `${perScore} × the new score of ${next}`, figure: perScore * next },
  ]);
  const { most } = pack.characteristics;
  const barred =
    next > most ? bar("at-limit", `${name} is at its limit of ${most}.`) : onceBetweenMissions(agent, name);
  const event = { type: "characteristic", name, price: price.value } as const;
  return priced(agent, { what: name, deed: `raised ${name} to ${next}`, price, event, barred });
}

export function skillOffer(agent: Agent, name: string, pack: BondPack): Offer {
  const next = skillLevel(agent, name, pack).value + 1;
  const { skill, perLevel } = pack.advancement;
  const cost =
    next === 1
      ? { label: "A new skill", figure: skill }
      : { label: `${perLevel} × the new level of ${next}`, figure: perLevel * next };
  const price = sum(pack.advancement, [cost]);
  const deed = next === 1 ? `learned ${name}` : `raised ${name} to ${next}`;
  const event = { type: "skill", name, price: price.value } as const;
  return priced(agent, { what: name, deed, price, event, barred: skillBar(agent, name, next, pack) });
}

function skillBar(agent: Agent, name: string, next: number, pack: BondPack): Problem | undefined {
  const rule = skillRule(name, pack);
  if (!rule || abilitiesOf(agent.choices, pack).includes(name))
    return bar("fixed-skill", `${name} is fixed, and never rises.`);
  if (rule.subjects && name === withoutSubject(name)) return bar("no-subject", `Say which, as in "${name} (Russian)".`);
  const cap = levelCap(agent, name, pack);
  if (!cap || next <= cap.value) return onceBetweenMissions(agent, name);
  return bar("over-cap", `${name} is at its cap of ${cap.value}. It opens when ${cap.steps[0]?.label} rises.`);
}

export function fameOffer(agent: Agent, pack: BondPack): Offer {
  const now = fame(agent, pack).value;
  const word = pack.words.fame;
  const price = sum(pack.advancement, [{ label: `One point of ${word}`, figure: pack.advancement.fame }]);
  const event = { type: "fame", points: -1, reason: "Covered their tracks", price: price.value } as const;
  const barred = now === 0 ? bar("at-limit", `${word} is 0 already.`) : undefined;
  return priced(agent, { what: "fame", deed: `lowered ${word} to ${now - 1}`, price, event, barred });
}

/** A gadget, or a vehicle with any modifications. One that `isFree` needs no experience. */
export function loanOffer(
  agent: Agent,
  item: string,
  modifications: readonly string[],
  pack: BondPack,
  isFree = false,
): Offer {
  const rule = pack.requisitions;
  const gadget = entryOf(pack.gadgets.list, item);
  const plain =
    gadget && !gadget.large
      ? { label: "A personal item", figure: rule.personal }
      : { label: "A large item", figure: rule.large };
  const fitted = modifications.map((label) => ({ label, figure: rule.modification }));
  const price = sum(
    rule,
    fitted.length > 0 ? [{ label: "A modified vehicle", figure: rule.modified }, ...fitted] : [plain],
  );
  const event: BondEvent = {
    type: "loan",
    item,
    ...(fitted.length > 0 && { modifications: [...modifications] }),
    price: isFree ? 0 : price.value,
  };
  const isHeld = gearOf(agent, pack).some(({ name }) => name === item);
  const barred = isHeld
    ? bar("already-held", `${nameOf(agent)} has the ${item} already. Q Branch lends one at a time.`)
    : undefined;
  const deed = `drew the ${item}${fitted.length > 0 ? `, with ${listed(modifications)},` : ""} from Q Branch`;
  const offer = { what: item, deed, price, event, barred };
  return isFree ? offer : priced(agent, offer);
}

const purchaseNames = perPack(
  (pack): Catalogue => ({
    ...motorPool(pack),
    ...pack.gadgets.list,
    ...rollNames(pack),
    fame: { aliases: [pack.words.fame] },
  }),
);

export interface Purchase {
  /** A skill, a characteristic, `fame`, a gadget or a vehicle, as typed. */
  readonly what: string;
  /** For a vehicle. */
  readonly modifications?: readonly string[];
}

export function findOffer(agent: Agent, { what, modifications = [] }: Purchase, pack: BondPack): Result<Offer> {
  const found = skillWithSubject(what, pack)
    ? findRoll(agent, what, pack)
    : findName(what, purchaseNames(pack), "skill, characteristic or Q Branch item", ["what"]);
  if (!found.ok) return found;
  const name = found.value;
  const isVehicle = entryOf(motorPool(pack), name) !== undefined;
  if (modifications.length > 0 && !isVehicle) {
    return unreadable("not-a-vehicle", `Only a vehicle takes modifications, and ${name} is not one.`, [
      "modifications",
    ]);
  }
  const fitted = new Set<string>();
  for (const typed of modifications) {
    const fitting = findName(typed, pack.modifications.list, "modification", ["modifications"]);
    if (!fitting.ok) return fitting;
    fitted.add(fitting.value);
  }
  if (name === "fame") return ok(fameOffer(agent, pack));
  if (isCharacteristic(name)) return ok(characteristicOffer(agent, name, pack));
  const isLoan = isVehicle || entryOf(pack.gadgets.list, name);
  return ok(isLoan ? loanOffer(agent, name, [...fitted], pack) : skillOffer(agent, name, pack));
}

/** The character as a purchase would leave it, to show what it does to the odds. */
export function afterBuying(agent: Agent, { event }: Offer): Agent {
  return { ...agent, play: apply(agent.play, event) };
}

/** The game master's loan of Q Branch equipment, at no cost. It goes back like any other. */
export function issue(agent: Agent, purchase: Purchase, pack: BondPack): Result<Gain<BondKit>> {
  const offer = findOffer(agent, purchase, pack);
  if (!offer.ok) return offer;
  const { what, event: bought } = offer.value;
  if (bought.type !== "loan") return refuse("not-equipment", `Q Branch has no ${what} to issue.`, ["what"]);
  const { deed, event, barred } = loanOffer(agent, what, bought.modifications ?? [], pack, true);
  return barred ? fail("rules", [barred]) : ok({ text: `${deed}, on M's account`, events: [event] });
}

/** It begins play, if need be. */
export function spend(agent: Agent, purchase: Purchase, pack: BondPack): Result<Gain<BondKit>> {
  const offer = findOffer(agent, purchase, pack);
  if (!offer.ok) return offer;
  const begun = begin(agent, pack, false);
  if (!begun.ok) return begun;
  const { deed, price, event, barred } = offer.value;
  if (barred) return fail("rules", [barred]);
  const promoted = promotion(afterBuying(agent, offer.value), pack);
  const text = [`${deed} for ${price.value} experience`, ...promotionText(promoted, pack)].join(", and won ");
  return ok({ text, events: [...begun.value, event, ...promoted] });
}
