import type { Difficulty } from "../rules/calling.ts";
import type { Campaign } from "../rules/campaign.ts";
import { type Character, type Id, nameOf } from "../rules/character.ts";
import { isRecord, isSame, valueAt } from "../rules/data.ts";
import { figureText } from "../rules/figures.ts";
import type { Game } from "../rules/game.ts";
import { type Guide, labelOf } from "../rules/guide.ts";
import { placesBetween } from "../rules/house-rules.ts";
import type { Pack } from "../rules/pack.ts";
import { ok, type Result, refuse } from "../rules/problem.ts";
import { listed } from "../rules/words.ts";

function mentions(data: unknown, name: string): boolean {
  return JSON.stringify(data).includes(JSON.stringify(name));
}

/** The entries of lists that a change touches: "Knife". */
function entriesTouched(from: Pack, to: Pack): { name: string; isRemoved: boolean }[] {
  return placesBetween(from, to).flatMap((place) => {
    const [entry, name] = [place.slice(0, 3), place[2]];
    return name !== undefined && isRecord(valueAt(from, entry)) ? [{ name, isRemoved: !valueAt(to, entry) }] : [];
  });
}

/** Refuses rules that drop something in use, which would leave its holder impossible to edit or to save. */
export function leavesAllWhole(game: Game, campaign: Campaign, pack: Pack): Result<Pack> {
  const removed = entriesTouched(campaign.pack, pack).filter(({ isRemoved }) => isRemoved);
  const underWay = Object.values(campaign.setpieces).filter(({ over }) => !over);
  for (const { name } of removed) {
    const holders = [
      ...Object.values(campaign.characters).flatMap((one) =>
        mentions([one.choices, one.play], name) ? [nameOf(one)] : [],
      ),
      ...underWay.flatMap((setpiece) => (mentions(setpiece, name) ? [setpiece.title] : [])),
    ];
    if (holders.length === 0) continue;
    const who = listed(holders.length > 4 ? [...holders.slice(0, 3), `${holders.length - 3} more`] : holders);
    return refuse("in-use", `"${name}" cannot leave the rules while it is in use, by ${who}.`);
  }
  for (const character of Object.values(campaign.characters)) {
    const read = game.read(character.choices, pack);
    if (read.ok || !game.read(character.choices, campaign.pack).ok) continue;
    return refuse("in-use", `${nameOf(character)} could not be read by those rules. ${read.problems[0]?.message}`);
  }
  return ok(pack);
}

/** What a change of rules does to one character, a line for each value. */
export interface Effect {
  readonly character: Id;
  readonly name: string;
  readonly lines: readonly string[];
}

/** Every character whose sheet would differ under other rules, and how. */
export function effectsOf(game: Game, campaign: Campaign, pack: Pack): Effect[] {
  const guide = game.guide(pack);
  const touched = [...new Set(entriesTouched(campaign.pack, pack).map(({ name }) => name))];
  const summary = (character: Character, rules: Pack) =>
    game.summary(game.sheet(character, rules, campaign.settings.options));
  const oddsChange = oddsChanges(game, campaign, pack);
  return Object.values(campaign.characters).flatMap((character) => {
    const { problems: had, reminders: _before, legal: wasLegal, ...before } = summary(character, campaign.pack);
    const { problems, reminders: _after, legal, ...after } = summary(character, pack);
    const lines = [
      ...valueChanges(before, after, "", guide),
      ...problems.filter(({ message }) => !had.some((old) => old.message === message)).map(({ message }) => message),
      ...(legal === wasLegal ? [] : [legal ? "Becomes legal." : "Becomes a draft again."]),
    ];
    const held = touched.filter((name) => mentions(after, name));
    const has = held.length > 0 ? [`Has ${listed(held)}, which changes from now on.`] : [];
    if (lines.length === 0) lines.push(...oddsChange(character), ...has);
    return lines.length > 0 ? [{ character: character.id, name: nameOf(character), lines }] : [];
  });
}

/** Enough characters to meet a change in the odds, without trying every difficulty for a cast of hundreds. */
const SAMPLED = 3;

/** A sheet shows odds too. This gives one roll of a character's whose chance would change, if there is one. */
function oddsChanges(game: Game, campaign: Campaign, pack: Pack): (character: Character) => string[] {
  const { calling } = game;
  if (!calling) return () => [];
  const rolls = calling.rolls(campaign.pack);
  function changeAt({ label, task }: Difficulty, character: Character): string[] {
    const { skills } = game.summary(game.sheet(character, campaign.pack));
    const best = skills.toSorted((first, second) => second.level - first.level)[0]?.name;
    const lacked = rolls.findLast((roll) => !skills.some(({ name }) => name === roll));
    // Their best skill, a bare characteristic, and a skill that they lack.
    for (const skill of [best, rolls[0], lacked].filter((roll) => roll !== undefined)) {
      const [was, is] = [campaign.pack, pack].map((rules) => calling?.chance(character, rules, { ...task, skill }));
      if (was && is && String(was) !== String(is)) {
        return [`${skill} (${calling?.measure(pack)}: ${label}) ${was.percent()} → ${is.percent()}`];
      }
    }
    return [];
  }
  const sample = Object.values(campaign.characters).slice(0, SAMPLED);
  const telling = calling
    .difficulties(campaign.pack)
    .toSorted((first, second) => Number(second.usual) - Number(first.usual))
    .find((difficulty) => sample.some((character) => changeAt(difficulty, character).length > 0));
  return (character) => (telling ? changeAt(telling, character) : []);
}

/** A list of named things is compared by name. */
function keyed(value: unknown): unknown {
  if (!Array.isArray(value) || value.length === 0 || !value.every(isRecord)) return value;
  return Object.fromEntries(value.map(({ name, ...rest }, at) => [String(name ?? at), rest]));
}

function* valueChanges(before: unknown, after: unknown, label: string, guide: Guide): Iterable<string> {
  if (isSame(before, after)) return;
  const [was, is] = [keyed(before), keyed(after)];
  if (!isRecord(was) || !isRecord(is)) {
    return yield `${label} ${figureText(was, "", guide)} → ${figureText(is, "", guide)}`;
  }
  for (const key of new Set([...Object.keys(was), ...Object.keys(is)])) {
    const own = labelOf(guide, "", key);
    const isNamed = label === "" || Array.isArray(after) || label === "Characteristics";
    yield* valueChanges(
      valueAt(was, [key]),
      valueAt(is, [key]),
      isNamed ? own : `${label}, ${own.toLowerCase()}`,
      guide,
    );
  }
}
