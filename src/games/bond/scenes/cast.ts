import * as z from "zod/mini";
import type { Campaign } from "../../../rules/campaign.ts";
import { type Character, type Id, nameOf } from "../../../rules/character.ts";
import { findCharacter } from "../../../rules/command.ts";
import { entryOf } from "../../../rules/names.ts";
import { ok, type Result, refuse, unreadable } from "../../../rules/problem.ts";
import { type Checked, id, lazy, line } from "../../../rules/schema.ts";
import { isDown } from "../combat/wounds.ts";
import type { BondKit, BondSetpiece } from "../kit.ts";

export type Person = Character<BondKit>;

export type BondCampaign = Campaign<BondKit>;

/** The name is kept here, since players may not see the character that it belongs to. */
export const partKeys = () => ({ character: id(), name: line() });

export const partSchema = lazy(() => z.strictObject(partKeys()));

/** Someone in a scene. */
export type Part = Checked<typeof partSchema>;

export function partOf(person: Person): Part {
  return { character: person.id, name: nameOf(person) };
}

export function isOut({ play }: Pick<Person, "play">): boolean {
  return isDown(play.wound);
}

/** A character who is in the campaign and fit to act. */
export function findActor(campaign: BondCampaign, character: Id): Result<Person> {
  const person = findCharacter(campaign, character);
  if (!person.ok || !isOut(person.value)) return person;
  const state = person.value.play.wound === "killed" ? "dead" : "incapacitated";
  return refuse("out-of-action", `${nameOf(person.value)} is ${state}, and cannot act.`);
}

type SceneOf<Kind extends BondSetpiece["kind"]> = Extract<BondSetpiece, { kind: Kind }>;

/** A setpiece of that kind which is still under way. */
export function findScene<Kind extends BondSetpiece["kind"]>(
  campaign: BondCampaign,
  kind: Kind,
  scene: Id,
): Result<SceneOf<Kind>> {
  const found = entryOf(campaign.setpieces, scene);
  const isWanted = (setpiece?: BondSetpiece): setpiece is SceneOf<Kind> => setpiece?.kind === kind;
  if (!isWanted(found)) return unreadable("gone", `That ${kind} is no longer in this campaign.`);
  return found.over ? refuse("over", `That ${kind} is over.`) : ok(found);
}
