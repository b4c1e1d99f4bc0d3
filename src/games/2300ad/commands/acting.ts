import { type Campaign, thingKey } from "../../../rules/campaign.ts";
import { type Character, type Id, nameOf } from "../../../rules/character.ts";
import { commandsFor, findCharacter, type Outcome, played } from "../../../rules/command.ts";
import { ok, type Result } from "../../../rules/problem.ts";
import { begin } from "../experience.ts";
import type { AdKit } from "../kit.ts";
import type { AdEvent } from "../play.ts";
import { type AdSheet, sheetOf } from "../sheet.ts";

export const define = commandsFor<AdKit>();

export interface Actor {
  readonly hero: Character<AdKit>;
  readonly sheet: AdSheet;
  readonly name: string;
}

export function actorOf(campaign: Campaign<AdKit>, id: Id): Result<Actor> {
  const found = findCharacter(campaign, id);
  if (!found.ok) return found;
  const hero = found.value;
  return ok({ hero, sheet: sheetOf(hero, campaign.pack, campaign.settings.options), name: nameOf(hero) });
}

/** Something that happens to a hero in play, which it begins if need be. `text` follows their name. */
export function inPlay(
  campaign: Campaign<AdKit>,
  id: Id,
  happen: (actor: Actor) => Result<{ text: string; events: readonly AdEvent[] }>,
): Result<Outcome<AdKit>> {
  const actor = actorOf(campaign, id);
  if (!actor.ok) return actor;
  const began = begin(actor.value.hero, campaign.pack, false);
  if (!began.ok) return began;
  const done = happen(actor.value);
  if (!done.ok) return done;
  const events = played(id, [...began.value, ...done.value.events]);
  return ok({ text: `${actor.value.name} ${done.value.text}`, events, about: [thingKey("characters", id)] });
}
