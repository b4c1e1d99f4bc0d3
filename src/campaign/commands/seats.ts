import * as z from "zod/mini";
import { GM, type Seat } from "../../rules/campaign.ts";
import { nameOf } from "../../rules/character.ts";
import { commandsFor, findCharacter, findThing, setting } from "../../rules/command.ts";
import type { Kit } from "../../rules/kit.ts";
import { entryOf } from "../../rules/names.ts";
import { ok, refuse, unreadable } from "../../rules/problem.ts";
import { id, line } from "../../rules/schema.ts";
import { listed } from "../../rules/words.ts";
import { LIMITS } from "../limits.ts";

const define = commandsFor<Kit>();

/** Who sits at the table, whom they play, and what they say in private. */
export const seatCommands = {
  /** The new seat's id is the command's. */
  seat: define({
    input: () => z.strictObject({ name: line(60), role: z.optional(z.enum(["player", "screen"])) }),
    decide({ name: typed, role = "player" }, { campaign, id }) {
      const name = typed.trim().replace(/\s+/g, " ");
      const seats = Object.values(campaign.seats);
      if (name === "") return unreadable("no-name", "Give a name, so that the table knows who you are.", ["name"]);
      if (id === GM.id || [GM, ...seats].some((other) => other.name.toLowerCase() === name.toLowerCase())) {
        const remedy = "Pick another name or, if that is you, ask the game master for your link.";
        return refuse("name-taken", `${name} already has a seat. ${remedy}`, ["name"]);
      }
      if (seats.length >= LIMITS.seats) return refuse("table-full", `A table has at most ${LIMITS.seats} seats.`);
      const value: Seat = { id, name, role };
      // With somebody at its table a roster is a campaign, and what the owner makes from Home must not arrive in it.
      const promotion = campaign.settings.roster ? [{ path: ["settings", "roster"] }] : [];
      const events = setting([{ path: ["seats", id], value }, ...promotion]);
      return ok({ text: `${name} joined the table`, events, quiet: role === "screen" });
    },
  }),

  /** Their characters stay, for the game master to play or hand on. */
  unseat: define({
    input: () => z.strictObject({ seat: id() }),
    decide({ seat: id }, { campaign }) {
      const seat = findThing(campaign.seats, id, "seats");
      if (!seat.ok) return seat;
      const theirs = Object.values(campaign.characters).filter((character) => character.seat === id);
      const freed = theirs.map((character) => ({ path: ["characters", character.id, "seat"] }));
      const events = setting([{ path: ["seats", id] }, ...freed]);
      return ok({ text: `${seat.value.name} left the table`, events, audience: "table" });
    },
  }),

  /** Gives a character to a seat, or with no seat frees it. A player may take a free one, and give up their own. */
  assign: define({
    input: () => z.strictObject({ character: id(), seat: z.optional(id()) }),
    allows({ character: id, seat: wanted }, seat, { characters, seats }) {
      const character = entryOf(characters, id);
      if (!character || character.choices.npc) return false;
      return wanted ? wanted === seat.id && !entryOf(seats, character.seat ?? "") : character.seat === seat.id;
    },
    decide({ character: id, seat: wanted }, { campaign }) {
      const character = findCharacter(campaign, id);
      if (!character.ok) return character;
      const name = nameOf(character.value);
      const path = ["characters", id, "seat"];
      if (!wanted) return ok({ text: `${name} has no player now`, events: setting([{ path }]) });
      const seat = findThing(campaign.seats, wanted, "seats");
      if (!seat.ok) return seat;
      if (seat.value.role !== "player") return refuse("not-a-player", `${seat.value.name} only watches.`, ["seat"]);
      if (character.value.choices.npc) return refuse("npc", `${name} is a non-player character.`, ["character"]);
      return ok({ text: `${seat.value.name} plays ${name}`, events: setting([{ path, value: wanted }]) });
    },
  }),

  /** From the game master to some seats, or from a player to the game master. */
  whisper: define({
    input: () =>
      z.strictObject({
        text: line(2000).check(z.minLength(1)),
        to: z.optional(z.array(id()).check(z.maxLength(LIMITS.seats))),
      }),
    allows: ({ to = [] }) => to.length === 0,
    decide({ text, to = [] }, { campaign, seat }) {
      if (seat.role !== "gm") return ok({ text: `${seat.name} whispers: ${text}`, events: [], audience: [seat.id] });
      const names = to.flatMap((id) => entryOf(campaign.seats, id)?.name ?? []);
      if (names.length < Math.max(1, to.length)) return unreadable("gone", "Whisper to somebody at the table.", ["to"]);
      const secret = { text: `Whispered to ${listed(names)}: ${text}` };
      return ok({ text: `Whispered to you: ${text}`, secret, events: [], audience: to });
    },
  }),

  "real-dice": define({
    input: () => z.strictObject({ allowed: z.boolean() }),
    decide: ({ allowed }) =>
      ok({
        text: allowed ? "Players may type in real dice" : "The app rolls all the players' dice",
        events: setting([{ path: ["settings", "rolledOnly"], ...(!allowed && { value: true }) }]),
      }),
  }),
};
