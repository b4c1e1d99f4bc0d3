import * as z from "zod/mini";
import { type Random, seededRandom } from "../../dice/random.ts";
import type { Campaign } from "../campaign.ts";
import type { Id, Persona } from "../character.ts";
import { type Context, findCharacter, type Outcome } from "../command.ts";
import type { Kit } from "../kit.ts";
import { findName } from "../names.ts";
import { ok, type Result, refuse } from "../problem.ts";
import { plainRoll } from "../roll.ts";
import { type Checked, id, lazy, line, whole } from "../schema.ts";
import { withDice } from "../throws.ts";
import { listed } from "../words.ts";
import { Bout } from "./bout.ts";
import { type Combat, SIDES, type Style } from "./combat.ts";
import { emptyFight, type Fighter, fightCalled, MOST_FIGHTERS, type Sides, sidesOf } from "./fight.ts";
import { placed, type Turns } from "./turns.ts";

export const recruitsSchema = lazy(() => {
  const place = { side: z.optional(z.enum(SIDES)), hidden: z.optional(z.boolean()) };
  const character = z.strictObject({ character: id(), ...place });
  const extras = z.strictObject({
    kind: line(),
    strength: line(),
    count: z.optional(whole(1, MOST_FIGHTERS)),
    /** The same seed brings the same opponents, so that a forecast can be of the very ones who will fight. */
    seed: z.optional(whole(0, 2 ** 31)),
    ...place,
  });
  return z.array(z.union([character, extras])).check(z.minLength(1), z.maxLength(MOST_FIGHTERS));
});

/** A character of the campaign, or some generated opponents. Unless told, players' characters side with the party. */
export type Recruit = Checked<typeof recruitsSchema>[number];

type Mustering<K extends Kit> = Pick<Context<K>, "dice" | "random">;

/** Ids that run in no order, so that a gap among them gives no hidden fighter away. */
function extraId(random: Random, taken: object): Id {
  const id = `x${[0, 0].map(() => random(36 ** 5).toString(36)).join("")}`;
  return id in taken ? extraId(random, taken) : id;
}

/** Brings fighters in, each with a turn in this round, and gives their ids. */
export function muster<K extends Kit, S extends Style>(
  bout: Bout<K, S>,
  recruits: readonly Recruit[],
  { dice, random }: Mustering<K>,
): Result<Id[]> {
  const { combat, campaign, round } = bout;
  const fighters: Record<Id, Fighter<Persona<K>, S["stance"]>> = { ...bout.fight?.fighters };
  const wanted = recruits.reduce((all, recruit) => all + ("kind" in recruit ? (recruit.count ?? 1) : 1), 0);
  if (Object.keys(fighters).length + wanted > MOST_FIGHTERS) {
    return refuse("too-many", `A fight holds at most ${MOST_FIGHTERS} fighters.`, ["fighters"]);
  }
  const taken = new Set([...bout.combatants.values()].map(({ name }) => name));
  const joined: Id[] = [];
  for (const [index, recruit] of recruits.entries()) {
    const enlist = (id: Id, { choices }: Persona<K>, extra?: Persona<K>): void => {
      const side = recruit.side ?? (choices.npc ? "opponents" : "party");
      const hidden = recruit.hidden && choices.npc;
      fighters[id] = { side, ...(hidden && { hidden }), ...(extra && { extra }), stance: combat.fresh };
      taken.add(choices.name);
      joined.push(id);
    };
    if ("character" in recruit) {
      const character = findCharacter(campaign, recruit.character);
      if (!character.ok) return character;
      if (fighters[recruit.character]) return refuse("in-already", `${character.value.choices.name} is in this fight.`);
      enlist(recruit.character, character.value);
      continue;
    }
    const { kinds, strengths } = combat.opponents(campaign.pack);
    const kind = findName(recruit.kind, kinds, "kind of opponent", ["fighters", index, "kind"]);
    if (!kind.ok) return kind;
    const strength = findName(recruit.strength, strengths, "strength", ["fighters", index, "strength"]);
    if (!strength.ok) return strength;
    const source = recruit.seed === undefined ? random : seededRandom(recruit.seed);
    for (let left = recruit.count ?? 1; left > 0; left--) {
      const extra = combat.opponent(kind.value, strength.value, campaign.pack, source, taken);
      enlist(extraId(random, fighters), extra, extra);
    }
  }
  bout.change({ fighters });
  settleTies(bout, { dice, random });
  let turns: Turns = bout.turns;
  for (const fighter of joined) {
    const who = bout.combatants.get(fighter);
    for (const [nth, point] of (who ? combat.pace(who, campaign.pack).points : []).entries()) {
      turns = placed(turns, { fighter, nth, point, round, since: round }, bout.tieOf, bout.isHidden);
    }
  }
  bout.change({ turns });
  return ok(joined);
}

const LOTS = 1000;

/**
 * Each fighter has one die for the whole fight, and equal faces draw lots. It is called for if they tie on joining, and
 * is otherwise thrown unseen, so that having one never tells of a hidden rival.
 */
function settleTies<K extends Kit, S extends Style>(bout: Bout<K, S>, { dice, random }: Mustering<K>): void {
  const { combat, campaign } = bout;
  const sides = combat.tieDie?.(campaign.pack);
  if (!sides) return;
  const everyone = [...bout.combatants.values()];
  const points = everyone.map((who) => combat.pace(who, campaign.pack).points[0]);
  const fighters = { ...bout.fight?.fighters };
  for (const [index, { id, name }] of everyone.entries()) {
    const fighter = fighters[id];
    const isTied = points.indexOf(points[index]) !== points.lastIndexOf(points[index]);
    if (!fighter || fighter.tie) continue;
    const face = isTied ? dice.ask(plainRoll({ label: `Tie: ${name}`, sides, hidden: true })) : random(sides);
    fighters[id] = { ...fighter, tie: face * LOTS + random(LOTS) };
  }
  bout.change({ fighters });
}

/** The names of some fighters: those that players may hear, and all of them. */
export function rollCall<K extends Kit, S extends Style>(bout: Bout<K, S>, ids: readonly Id[]): [string, string] {
  const everyone = ids.flatMap((id) => bout.combatants.get(id) ?? []);
  const seen = everyone.filter(({ hidden }) => !hidden).map(({ name }) => name);
  return [listed(seen), listed(everyone.map(({ name, hidden }) => (hidden ? `${name} (hidden)` : name)))];
}

/** Starts a fight, whose id is the command's. Characters bring their wounds with them. */
export function startFight<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  { title, fighters }: { readonly title?: string; readonly fighters: readonly Recruit[] },
  context: Pick<Context<K>, "campaign" | "id"> & Mustering<K>,
): Result<Outcome<K>> {
  const { campaign, id } = context;
  const fight = emptyFight<K, S>(id, title);
  const bout = new Bout(combat, campaign, fight);
  const joined = muster(bout, fighters, context);
  if (!joined.ok) return joined;
  const [seen, all] = rollCall(bout, joined.value);
  const text = `${fightCalled(fight)} began${seen && `: ${seen}`}`;
  return ok({ text, secret: { text: `${fightCalled(fight)} began: ${all}` }, audience: "table", ...bout.close() });
}

/** The sides as they would stand with these recruits, for a forecast. */
export function sidesWith<K extends Kit, S extends Style>(
  combat: Combat<K, S>,
  campaign: Campaign<K>,
  recruits: readonly Recruit[],
  fight = emptyFight<K, S>("forecast"),
): Result<Sides<K, S>> {
  const bout = new Bout(combat, campaign, fight);
  const random = seededRandom(0);
  const joined = withDice({ random }, (dice) => muster(bout, recruits, { dice, random }));
  return joined.ok ? ok(sidesOf(bout.fight ?? fight, campaign)) : joined;
}
