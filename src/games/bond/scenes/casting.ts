import * as z from "zod/mini";
import { findCharacter } from "../../../rules/command.ts";
import { entryOf, findName, matchName } from "../../../rules/names.ts";
import { ok, type Result, refuse } from "../../../rules/problem.ts";
import { type Checked, id, lazy, line } from "../../../rules/schema.ts";
import { combat } from "../combat/combat.ts";
import { strangersName } from "../generator/story.ts";
import type { Person } from "./cast.ts";
import type { Take } from "./take.ts";

export const castingSchema = lazy(() =>
  z.union([z.strictObject({ character: id() }), z.strictObject({ kind: line(), strength: line() })]),
);

/** A character of the campaign, or an opponent to be made on the spot. */
export type Casting = Checked<typeof castingSchema>;

/** What a scene asks of those who are made for it. */
interface Needs {
  /** Nobody sends a guard who cannot fly after a helicopter. */
  readonly skill?: string;
  /** "Guard Novak" will do in a chase. Across a table it would tell the players who the mastermind is. */
  readonly ordinaryName?: boolean;
}

/** One who is made on the spot joins the campaign, so that wounds, debts and opinions outlast the scene. */
export function castAll(take: Take, castings: readonly Casting[], needs: Needs): Result<Person[]> {
  const people: Person[] = [];
  for (const casting of castings) {
    const person =
      "character" in casting ? findCharacter(take.campaign, casting.character) : generated(take, casting, needs);
    if (!person.ok) return person;
    if (people.some(({ id }) => id === person.value.id)) {
      return refuse("cast-twice", `${person.value.choices.name} cannot be in two places in one scene.`);
    }
    people.push(person.value);
  }
  return ok(people);
}

function generated(take: Take, wish: { kind: string; strength: string }, needs: Needs): Result<Person> {
  const { pack, characters } = take.campaign;
  const { kinds, strengths } = combat.opponents(pack);
  const kind = findName(wish.kind, kinds, "kind of opponent", ["kind"]);
  if (!kind.ok) return kind;
  const strength = findName(wish.strength, strengths, "strength", ["strength"]);
  if (!strength.ok) return strength;
  const taken = new Set(Object.values(characters).map(({ choices }) => choices.name));
  const { random } = take.context;
  const { choices, play } = combat.opponent(kind.value, strength.value, pack, random, taken);
  // Avoiding a name that is taken would hint at a hidden character, so a rare namesake is allowed.
  const name = needs.ordinaryName ? strangersName(random) : choices.name;
  const level = entryOf(pack.opponents.strengths, strength.value)?.level ?? 1;
  const skill = matchName(needs.skill ?? "", pack.skills.list);
  const skills = { ...(skill && { [skill]: level }), ...choices.skills };
  return ok(take.introduce({ choices: { ...choices, name, skills }, play }));
}
