import * as z from "zod/mini";
import { findCharacter } from "../../../rules/command.ts";
import { findName } from "../../../rules/names.ts";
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

/** "Guard Novak" will do in a car chase. Across a table it would tell the players who the mastermind is. */
type KnownBy = "role" | "name";

/** One who is made on the spot joins the campaign, so that wounds, debts and opinions outlast the scene. */
export function castAll(take: Take, castings: readonly Casting[], by: KnownBy = "role"): Result<Person[]> {
  const people: Person[] = [];
  for (const casting of castings) {
    const person =
      "character" in casting ? findCharacter(take.campaign, casting.character) : generated(take, casting, by);
    if (!person.ok) return person;
    if (people.some(({ id }) => id === person.value.id)) {
      return refuse("cast-twice", `${person.value.choices.name} cannot be in two places in one scene.`);
    }
    people.push(person.value);
  }
  return ok(people);
}

function generated(take: Take, wish: { kind: string; strength: string }, by: KnownBy): Result<Person> {
  const { pack, characters } = take.campaign;
  const { kinds, strengths } = combat.opponents(pack);
  const kind = findName(wish.kind, kinds, "kind of opponent", ["kind"]);
  if (!kind.ok) return kind;
  const strength = findName(wish.strength, strengths, "strength", ["strength"]);
  if (!strength.ok) return strength;
  const taken = new Set(Object.values(characters).map(({ choices }) => choices.name));
  const { random } = take.context;
  const { choices, play } = combat.opponent(kind.value, strength.value, pack, random, taken);
  const name = by === "name" ? strangersName(random) : choices.name;
  return ok(take.introduce({ choices: taken.has(name) ? choices : { ...choices, name }, play }));
}
