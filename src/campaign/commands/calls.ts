import * as z from "zod/mini";
import type { CalledRoll, Campaign } from "../../rules/campaign.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import { commandsFor, findCharacter, findThing, plays, setting } from "../../rules/command.ts";
import type { Game } from "../../rules/game.ts";
import type { Kit } from "../../rules/kit.ts";
import { entryOf, findName } from "../../rules/names.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { check, id, line } from "../../rules/schema.ts";
import { listed } from "../../rules/words.ts";
import { LIMITS } from "../limits.ts";

const define = commandsFor<Kit>();

/** Rolls that the game master asks for, and that wait on each player's phone. */
export function callCommands({ calling, commands: { task } }: Game) {
  function calledFor(skill: string, difficulty: string | undefined, { pack }: Campaign) {
    const known = calling.difficulties(pack);
    const labels = known.map(({ label }) => label);
    const name = findName(skill, calling.rolls(pack), "skill or characteristic", ["skill"]);
    if (!name.ok) return name;
    const usual = known.find(({ usual }) => usual)?.label ?? "";
    const label = findName(difficulty ?? usual, labels, calling.measure(pack), ["difficulty"]);
    if (!label.ok) return label;
    const keys = { skill: name.value, ...known.find((one) => one.label === label.value)?.task };
    // A word says what it is, and a figure needs the name of its measure.
    const measure = /\p{L}/u.test(label.value) ? label.value : `${calling.measure(pack)} ${label.value}`;
    return ok({ name: name.value, measure, keys });
  }

  function calledOn(id: Id, name: string, keys: CalledRoll["task"], campaign: Campaign): Result<string> {
    const character = findCharacter(campaign, id);
    if (!character.ok) return character;
    const who = nameOf(character.value);
    if (character.value.choices.npc) return refuse("npc", `${who} is a non-player character. Roll from their sheet.`);
    return calling.chance(character.value, campaign.pack, keys)
      ? ok(who)
      : refuse("cannot-roll", `${who} cannot roll ${name} now.`, ["characters"]);
  }

  return {
    call: define({
      input: () =>
        z.strictObject({
          characters: z.array(id()).check(z.minLength(1), z.maxLength(LIMITS.seats)),
          skill: line(),
          difficulty: z.optional(line()),
          /** Only the game master learns the difficulty, the dice and the result. */
          secret: z.optional(z.boolean()),
        }),
      decide({ characters, skill, difficulty, secret = false }, { campaign, id }) {
        const roll = calledFor(skill, difficulty, campaign);
        if (!roll.ok) return roll;
        const { name: label, measure, keys } = roll.value;
        const calls = [...new Set(characters)].map(
          (character, place): CalledRoll => ({ id: `${id.slice(-70)}c${place}`, character, label, secret, task: keys }),
        );
        const names: string[] = [];
        for (const { character } of calls) {
          const name = calledOn(character, label, keys, campaign);
          if (!name.ok) return name;
          names.push(name.value);
        }
        const events = setting(calls.map((value) => ({ path: ["calls", value.id], value })));
        const asked = `Called on ${listed(names)} for ${label}${secret ? ", in secret" : ""}`;
        const whole = `${asked} (${measure})`;
        return ok(secret ? { text: asked, secret: { text: whole }, events } : { text: whole, events });
      },
    }),

    /** Makes a called roll. It names the character and the secrecy again, since amending it outlasts the call. */
    answer: define({
      input: () => z.looseObject({ call: id(), character: id(), secret: z.boolean() }),
      allows({ call: _call, character: id, secret: _secret, ...chosen }, seat, campaign) {
        const character = entryOf(campaign.characters, id);
        if (!character || !plays(seat, campaign, id)) return false;
        const theirs = ["using", calling.pledge?.(character, campaign.pack).key];
        return Object.keys(chosen).every((key) => theirs.includes(key));
      },
      amendable: task?.amendable,
      allowsAmend: (key, { call: _call, ...keys }, ...rest) => task?.allowsAmend?.(key, keys, ...rest) ?? false,
      decide({ call: id, ...keys }, context) {
        const call = entryOf(context.campaign.calls, id);
        if (!task || call?.character !== keys.character || call.secret !== keys.secret) {
          return refuse("not-called", "That roll has been made, or is no longer wanted.");
        }
        const input = check(task.input(), { ...keys, ...call.task });
        const rolled = input.ok ? task.decide(input.value, context) : input;
        if (!rolled.ok) return rolled;
        const events = [...rolled.value.events, ...setting([{ path: ["calls", id] }])];
        return ok({ ...rolled.value, events, audience: "table" });
      },
    }),

    /** Withdraws a call. */
    excuse: define({
      input: () => z.strictObject({ call: id() }),
      decide({ call: id }, { campaign }) {
        const call = findThing(campaign.calls, id, "calls");
        if (!call.ok) return call;
        const events = setting([{ path: ["calls", id] }]);
        return ok({ text: `Withdrew the call for ${call.value.label}`, events, quiet: true });
      },
    }),
  };
}
