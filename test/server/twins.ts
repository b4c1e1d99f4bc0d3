import { expect } from "vitest";
import { amend } from "../../src/campaign/amend.ts";
import { decide } from "../../src/campaign/decide.ts";
import { memoryStore } from "../../src/campaign/memory-store.ts";
import { reveal } from "../../src/campaign/reveal.ts";
import { Shelf } from "../../src/campaign/shelf.ts";
import { redo, undo } from "../../src/campaign/undo.ts";
import { type Random, seededRandom } from "../../src/dice/random.ts";
import { GM, type Seat } from "../../src/rules/campaign.ts";
import type { Command } from "../../src/rules/command.ts";
import { sure } from "../results.ts";
import { opponentsOf } from "./improvise.ts";

export const ANN: Seat = { id: "ann", name: "Ann", role: "player" };
export const BO: Seat = { id: "bo", name: "Bo", role: "player" };
export const TV: Seat = { id: "tv", name: "TV", role: "screen" };

const HEROES = {
  bond: { characteristics: { dexterity: 12, perception: 11, willpower: 9 }, gear: ["Walther PPK"] },
  "2300ad": { gear: ["Assault rifle", "Communicator"] },
};

/** The villain's figures. They differ by too little to change the result of a die at either end of its range. */
const VILLAINS = {
  bond: (edge) => ({
    characteristics: {
      strength: 9 + edge,
      dexterity: 10 + edge,
      willpower: 10 + edge,
      perception: 10,
      intelligence: 8 + edge,
    },
    skills: Object.fromEntries(
      ["Fire Combat", "Hand-to-Hand Combat", "Driving", "Gambling", "Charisma"].map((skill) => [skill, 7 + edge]),
    ),
    survivalPoints: 50 + edge,
    gear: ["Walther PPK"],
  }),
  "2300ad": (edge) => ({
    characteristics: {
      strength: 12,
      dexterity: 12,
      endurance: 12,
      determination: 12,
      intelligence: 10 + edge,
      eloquence: 9 + edge,
      education: 10 + edge,
    },
    career: "ground-military",
    training: { "Combat Rifle": 20 + edge, Melee: 0, "First Aid": 20 + edge },
    gear: ["Assault rifle"],
  }),
};

/**
 * The dice of one step, the same in both games however many hidden ones are thrown. Those that meet a skill land on
 * their first or last face. Only the numbers that make ids vary within a step.
 */
export function diceOf(seed: number): Random {
  const ids = seededRandom(seed);
  return (sides) => {
    if (sides === 10 || sides === 100) return seed % 3 ? 1 : sides;
    // A tie's d6 is kept for the whole fight, and a hidden rival can have it thrown at an earlier step.
    return sides > 1000 ? ids(sides) : sides === 6 ? 3 : (seed % sides) + 1;
  };
}

/** A campaign, and every byte that Ann and the television have been sent of it. */
async function game(name: string, edge: number) {
  let dice = seededRandom(7);
  const shelf = new Shelf({ store: memoryStore(), random: (sides) => dice(sides), now: () => 0 });
  const authority = sure(await shelf.open(sure(await shelf.found({ game: name, name: "Fridays" }))));
  const arrange = async (id, command) => sure(await authority.send(GM, { id, command }));
  for (const { id, name, role } of [ANN, BO, TV]) await arrange(id, { type: "seat", name, role });
  for (const [character, seat] of Object.entries({ a: "ann", b: "bo" })) {
    await arrange(character, { type: "create", finish: true, choices: HEROES[name] });
    await arrange(`cast-${seat}`, { type: "assign", character, seat });
    await arrange(`paid-${seat}`, { type: "award", character, points: 5000 });
  }
  if (name === "2300ad")
    for (const id of ["l1", "l2"]) await arrange(id, { type: "spend", character: "a", what: "Linguistics" });
  await arrange("v", {
    type: "create",
    choices: { name: "Voss", npc: true, notes: `Plot ${edge}`, ...VILLAINS[name](edge) },
  });
  await arrange("m", { type: "plan-mission", title: "Nightfall", team: ["a", "b"] });
  await arrange("s", {
    type: "add-scene",
    mission: "m",
    title: "Docks",
    purpose: `Aim ${edge}`,
    notes: `Trap ${edge}`,
  });
  await arrange("briefed", { type: "brief-mission", mission: "m" });

  const sent: string[] = [];
  // Like an id, an extra's surname is drawn from those not in use.
  const surnames = new RegExp(`(${opponentsOf(authority.campaign.pack).kinds.join("|")}) [A-Z][a-z]+`, "g");
  const tell = (message) => void sent.push(JSON.stringify(message).replace(surnames, "$1"));
  for (const seat of [ANN, TV]) tell(authority.follow(seat, tell).view);
  return {
    authority,
    sent,
    /** What a command would come to. Nothing changes. */
    async weigh(seat: Seat, command: Command, seed: number) {
      const moment = { game: authority.game, campaign: authority.campaign, seat, random: diceOf(seed), now: 0 };
      return ({ undo, redo, amend, reveal }[command.type] ?? decide)(
        moment,
        { id: "weighed", command },
        authority.history,
      );
    },
    async send(seat: Seat, command: Command, id: string, seed = 1) {
      dice = diceOf(seed);
      const reply = await authority.send(seat, { id, command });
      if (seat === ANN || seat === TV) tell(reply);
      return reply;
    },
    /** All that a seat can ask for on coming back. */
    async rejoin(things: readonly string[]) {
      for (const seat of [ANN, TV]) {
        const { view, stop } = authority.follow(seat, tell);
        stop();
        tell([view, { ...(await shelf.describe(authority.id, seat)), id: "" }]);
        for (const about of [undefined, ...things]) tell(await authority.log(seat, { limit: 1000, about }));
        for (const key of things) tell(await authority.dossier(seat, key.replace("characters/", "")));
      }
    },
  };
}

/** Two games that differ only in hidden things. Whatever else is hidden happens in the second alone. */
export async function twins(name: string) {
  const [plain, secretive] = [await game(name, 0), await game(name, 1)];
  return {
    plain,
    secretive,
    expectSameBytes(after: unknown) {
      const [first, second] = [plain.sent.splice(0), secretive.sent.splice(0)];
      if (first.join() === second.join()) return;
      const read = (sent) => sent.map((text) => JSON.parse(text));
      expect(read(second), `after ${JSON.stringify(after)}`).toEqual(read(first));
      expect(second).toEqual(first);
    },
  };
}
