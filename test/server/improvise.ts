import * as z from "zod/mini";
import { campaignCommands } from "../../src/campaign/commands/commands.ts";
import type { Random } from "../../src/dice/random.ts";
import { loadGame } from "../../src/games/games.ts";
import type { Campaign } from "../../src/rules/campaign.ts";
import type { Command } from "../../src/rules/command.ts";
import { sure } from "../results.ts";

const REVISIONS = {
  undo: z.object({ action: z.string() }),
  redo: z.object({ action: z.string() }),
  reveal: z.object({ action: z.string() }),
  amend: z.object({ action: z.string() }),
};

/** Left to the app, these would follow from a driver's hidden figures, as they should. */
const CHOSEN = ["auto", "bid", "manoeuvre"];

/** What a made-up command may name. */
export interface Scope {
  readonly campaign: Campaign;
  /** Earlier actions, newest last. */
  readonly actions: readonly { id: string; command?: Command }[];
}

/** Makes up commands from their schemas, so that a new command is tested from the day that it is added. */
export async function improviser(name: string, random: Random) {
  const game = sure(await loadGame(name));
  const rules = { ...campaignCommands(game), ...game.commands };
  const inputs = {
    ...Object.fromEntries(Object.entries(rules).map(([type, { input }]) => [type, input()])),
    ...REVISIONS,
  };
  const schemas = Object.fromEntries(
    Object.entries(inputs).map(([type, input]) => [
      type,
      z.toJSONSchema(input, { unrepresentable: "any", io: "input" }),
    ]),
  );
  const pick = (items) => items[random(Math.max(1, items.length)) - 1];

  function valueFor(schema, key, words) {
    if ("const" in schema || schema.enum) return schema.const ?? pick(schema.enum);
    if (schema.anyOf) return valueFor(pick(schema.anyOf), key, words);
    if (schema.type === "array" && key !== "edits")
      return Array.from({ length: random(2) }, () => valueFor(schema.items ?? {}, key, words));
    if (key === "to" && schema.type === "string") return pick(words.seat);
    if (words[key]?.length) return pick(words[key]);
    if (schema.type === "object") {
      const keys = Object.keys(schema.properties ?? {}).filter(
        (one) => schema.required?.includes(one) || CHOSEN.includes(one) || random(4) === 1,
      );
      return Object.fromEntries(keys.map((one) => [one, valueFor(schema.properties[one], one, words)]));
    }
    if (schema.type === "boolean") return random(2) === 1;
    if (schema.type === "string") return `${key}-${random(999)}`;
    return Math.max(schema.minimum ?? -Infinity, random(4) - 1);
  }

  return {
    game,
    rules,
    types: Object.keys(schemas),
    pick,
    /** The commands that name a setpiece of this kind. */
    within: (kind: string) => Object.keys(schemas).filter((type) => kind in schemas[type].properties),
    /** Gives a new command of that type at each call. */
    maker(type: string, scope: Scope): () => Command {
      const words = wordsFor(game, scope);
      if (type !== "amend") return () => ({ type, ...valueFor(schemas[type], "", words) });
      return () => {
        const target = pick(scope.actions.filter(({ command }) => command).slice(-2));
        const key = pick(rules[target?.command.type]?.amendable ?? []);
        const schema = key && (schemas[target.command.type].properties[key] ?? schemas.task.properties[key]);
        return { type, action: target?.id ?? "none", with: key ? { [key]: valueFor(schema, key, words) } : {} };
      };
    },
  };
}

export function opponentsOf(pack) {
  const { kinds, strengths } = pack.opponents ?? pack.extras;
  return { kinds: Object.keys(kinds), strengths: Object.keys(strengths) };
}

/** Values that have a fair chance of being accepted, by key. */
function wordsFor(game, { campaign, actions }: Scope) {
  const { pack } = campaign;
  const fittings = pack.modifications?.list ?? {};
  const underWay = Object.values(campaign.setpieces).filter(({ over }) => !over);
  const characters = Object.keys(campaign.characters);
  const people = [...characters, ...underWay.flatMap(({ fighters = {} }) => Object.keys(fighters))];
  const gear = Object.values(campaign.characters).flatMap(({ choices }) => choices.gear ?? []);
  const carried = gear.map((item) => item.name ?? item);
  const rolls = game.calling.rolls(pack);
  const seats = Object.keys(campaign.seats);
  const modifications = underWay.flatMap(({ quarry, pursuer }) =>
    [quarry, pursuer].flatMap((side) => side?.modifications ?? []),
  );
  return {
    ...Object.fromEntries(
      Object.keys(game.setpieces).map((kind) => [
        kind,
        underWay.filter((one) => one.kind === kind).map(({ id }) => id),
      ]),
    ),
    ...{ character: characters, characters, team: characters, fighter: people, target: people, against: people },
    ...{ seat: seats, action: actions.slice(-3).map(({ id }) => id) },
    mission: Object.keys(campaign.missions),
    scene: Object.values(campaign.missions).flatMap(({ scenes }) => scenes.map(({ id }) => id)),
    note: Object.keys(campaign.notes),
    call: Object.keys(campaign.calls),
    ...{ skill: rolls, what: rolls, value: [true, "Strength"], key: game.options.map(({ key }) => key) },
    ...{
      weapon: [...carried, "unarmed"],
      item: carried,
      language: ["Tamil", "French"],
      instead: campaign.characters.a?.play.languages,
    },
    difficulty: game.calling.difficulties(pack).map(({ label }) => label),
    ...{ kind: opponentsOf(pack).kinds, strength: opponentsOf(pack).strengths },
    ...{
      vehicle: Object.keys(pack.garage?.vehicles ?? {}).slice(0, 4),
      modifications: Object.keys(fittings).filter((name) => fittings[name].hinder),
      modification: modifications,
    },
    ...{ game: Object.keys(pack.casino?.games ?? {}), bid: [6, 5, 4], ease: [3, 5] },
    auto: [false],
    notation: ["2d6+1", "4d6kh3 for luck"],
    choices: [{ game: game.id, name: "Newcomer" }],
    edits: [[{ path: ["concept"], value: "Changed" }]],
    changes: [{ [Object.keys(pack).find((rule) => pack[rule]?.origin)]: { text: `House rule ${actions.length}` } }],
  };
}
