import * as z from "zod/mini";
import type { Seat } from "../../rules/campaign.ts";
import { type Character, type Choices, type Id, nameOf, STORY_KEYS } from "../../rules/character.ts";
import { commandsFor, type Event, findCharacter, ownCharacter, played, setting } from "../../rules/command.ts";
import { difference } from "../../rules/data.ts";
import { type Game, personaOf } from "../../rules/game.ts";
import type { Kit } from "../../rules/kit.ts";
import type { Pack } from "../../rules/pack.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { check, id, line } from "../../rules/schema.ts";
import { listed } from "../../rules/words.ts";
import { edited, editSchema } from "../edits.ts";
import { historySchema } from "../history-schema.ts";
import { LIMITS } from "../limits.ts";

const define = commandsFor<Kit>();
const keys = (): z.ZodMiniType<Record<string, unknown>> => z.record(line(), z.unknown());
const isInParty = ({ choices }: Character): boolean => !choices.npc;
const isStory = (key: unknown): boolean => STORY_KEYS.some((story) => story === key);

/** Making, changing and removing characters, in any game. */
export function characterCommands(game: Game) {
  /** A campaign has one game and one pack, whatever the data says. */
  function read(data: object, pack: Pack): Result<Choices> {
    return game.read({ ...data, game: game.id, rules: pack.id === game.packNames[0] ? undefined : pack.id }, pack);
  }

  function arrival(character: Omit<Character, "seat">, seat: Seat): Event[] {
    const value = seat.role === "player" ? { ...character, seat: seat.id } : character;
    return setting([{ path: ["characters", character.id], value }]);
  }

  function rechosen(character: Id, before: Choices, after: Choices): Event[] {
    return setting(difference(before, after, ["characters", character, "choices"]));
  }

  return {
    /** The new character's id is the command's. */
    create: define({
      input: () => z.strictObject({ choices: z.optional(keys()), finish: z.optional(z.boolean()) }),
      allows: () => true,
      decide({ choices: given = {}, finish }, { campaign: { pack, characters, settings }, random, id, seat }) {
        if (seat.role !== "gm" && Object.values(characters).filter(isInParty).length >= LIMITS.party) {
          return refuse("party-full", `A party has at most ${LIMITS.party} characters. Ask the game master.`);
        }
        const draft = read(given, pack);
        if (!draft.ok) return draft;
        if (draft.value.npc && seat.role !== "gm") return notForPlayers();
        const choices = finish ? game.finish(draft.value, pack, random, settings.options) : draft.value;
        const text = finish ? `Made ${nameOf({ choices })}` : "Began a new character";
        return ok({ text, events: arrival({ id, choices, play: game.unplayed }, seat), quiet: !finish });
      },
    }),

    /** A character from a file or another campaign, with its history. Its id is the command's. */
    import: define({
      input: () => z.strictObject({ choices: keys(), history: z.optional(z.unknown()) }),
      decide(input, { campaign: { pack }, id, seat }) {
        if (input.choices.game !== game.id) return refuse("other-game", "That character belongs to another game.");
        const choices = read(input.choices, pack);
        if (!choices.ok) return choices;
        const past = check(historySchema(game), input.history ?? [], ["history"]);
        if (!past.ok) return past;
        const character = { id, ...personaOf(game, { choices: choices.value, history: past.value }) };
        return ok({ text: `${nameOf(character)} joined`, events: arrival(character, seat), past: past.value });
      },
    }),

    edit: define({
      input: () => z.strictObject({ character: id(), edits: z.array(editSchema()).check(z.maxLength(200)) }),
      allows: ownCharacter,
      decide({ character: id, edits }, { campaign, seat }) {
        const character = findCharacter(campaign, id);
        if (!character.ok) return character;
        const { choices: before, play } = character.value;
        const after = read(edited(before, edits), campaign.pack);
        if (!after.ok) return after;
        const isOverrule = play.accepted !== undefined && !edits.every(({ path }) => isStory(path[0]));
        if (seat.role !== "gm" && after.value.npc) return notForPlayers();
        if (seat.role !== "gm" && isOverrule) return inPlay(character.value);
        const parts = listed([
          ...new Set(edits.map(({ path }) => String(path.findLast((step) => typeof step === "string")))),
        ]);
        const text = `Changed ${parts} for ${nameOf({ choices: after.value })}`;
        return ok({ text, events: rechosen(id, before, after.value), about: [`characters/${id}`], quiet: !isOverrule });
      },
    }),

    finish: define({
      input: () => z.strictObject({ character: id() }),
      allows: ownCharacter,
      decide({ character: id }, { campaign, random }) {
        const character = findCharacter(campaign, id);
        if (!character.ok) return character;
        if (character.value.play.accepted !== undefined) return inPlay(character.value);
        const choices = game.finish(character.value.choices, campaign.pack, random, campaign.settings.options);
        const events = rechosen(id, character.value.choices, choices);
        return ok({ text: `Finished ${nameOf({ choices })}`, events, about: [`characters/${id}`], quiet: true });
      },
    }),

    /** With a `reason`, the game master accepts a character that breaks the creation rules. */
    begin: define({
      input: () => z.strictObject({ character: id(), reason: z.optional(line()) }),
      allows: (input, seat, campaign) => input.reason === undefined && ownCharacter(input, seat, campaign),
      decide({ character: id, reason }, { campaign }) {
        const character = findCharacter(campaign, id);
        if (!character.ok) return character;
        if (character.value.play.accepted !== undefined) return inPlay(character.value);
        const events = game.begin(character.value, campaign.pack, reason !== undefined);
        if (!events.ok) return events;
        const exception = reason === undefined ? "" : `, accepted as they stand${reason && `: ${reason}`}`;
        return ok({ text: `${nameOf(character.value)} began play${exception}`, events: played(id, events.value) });
      },
    }),

    delete: define({
      input: () => z.strictObject({ character: id(), movedTo: z.optional(line()) }),
      decide({ character: id, movedTo }, { campaign }) {
        const character = findCharacter(campaign, id);
        if (!character.ok) return character;
        const name = nameOf(character.value);
        const text = movedTo === undefined ? `Deleted ${name}` : `${name} left the campaign`;
        const secret = movedTo === undefined ? undefined : { text: `${name} moved to ${movedTo}` };
        return ok({ text, secret, events: setting([{ path: ["characters", id] }]) });
      },
    }),
  };
}

function notForPlayers(): Result<never> {
  return refuse("not-allowed", "Only the game master makes non-player characters.", ["npc"]);
}

function inPlay(character: Character): Result<never> {
  return refuse("in-play", `${nameOf(character)} has begun play, and now changes through experience.`);
}
