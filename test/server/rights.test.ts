import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { GM } from "../../src/rules/campaign.ts";
import { improviser } from "./improvise.ts";
import { ANN, BO, TV, twins } from "./twins.ts";

/** All that a player may ever send. Every other command is the game master's, and so is each new one until it is listed. */
const PLAYERS = `create edit finish begin assign whisper roll answer undo redo amend task spend
  fight-next fight-wait fight-act-now attack reload hurt first-aid
  hero-points gear declare aim resist-pain approach casino-pledge casino-deal casino-bet casino-reveal
  chase-bid chase-order chase-move chase-tail chase-stop chase-fire chase-hinder
  roll-characteristics learn-language buy sell place money`.split(/\s+/);

/** What a player with no character can do. */
const UNCAST = ["create", "assign", "whisper", "roll", "task"];

describe.each(["bond", "2300ad"])("%s", (name) => {
  test("every command is refused to a seat that may not use it", async () => {
    const author = await improviser(name, seededRandom(7));
    const { authority, send, weigh } = (await twins(name)).plain;
    const CY = { id: "cy", name: "Cy", role: "player" };
    const [ann, voss] = [{ character: "a" }, { character: "v" }];
    const vehicle = Object.keys(authority.campaign.pack.garage?.vehicles ?? {})[0];
    const scenes = [
      { type: "seat", name: "Cy" },
      { type: "write-note", title: "The mole" },
      { type: "fight-start", fighters: [ann, voss] },
      { type: "chase-start", pursuer: { crew: [ann], vehicle }, quarry: { crew: [voss], vehicle } },
      { type: "casino-open", game: "Baccarat", ante: 10, gamblers: [ann, voss] },
      { type: "meet", actor: ann, subject: voss },
      { type: "call", characters: ["a"], skill: "Strength" },
      { type: "task", character: "a", skill: "Strength" },
    ].filter(({ type }) => author.types.includes(type));
    const actions = [];
    for (const command of scenes) {
      const id = command.type === "seat" ? "cy" : command.type;
      expect(await send(GM, command, id, 3)).toMatchObject({ ok: true });
      actions.push({ id, command });
    }

    // Bo has a character, who is in none of this. Nothing that is made up names her.
    const { b: _hers, ...characters } = authority.campaign.characters;
    const campaign = { ...authority.campaign, characters };
    for (const type of author.types) {
      const make = author.maker(type, { campaign, actions });
      const barred = [TV, ...(UNCAST.includes(type) ? [] : [BO, CY]), ...(PLAYERS.includes(type) ? [] : [ANN])];
      const codes = new Set();
      for (let tries = 0; tries < 30; tries++) {
        const command = make();
        for (const seat of barred) {
          const result = await weigh(seat, command, tries);
          expect(result.ok, `${seat.name} sent ${JSON.stringify(command)}`).toBe(false);
          codes.add(result.problems[0].code);
        }
        if (!UNCAST.includes(type) || command.character === undefined) continue;
        expect((await weigh(CY, command, tries)).ok, JSON.stringify(command)).toBe(false);
      }
      // It was refused for who sent it, and not only for being ill made.
      expect([...codes], type).toContain(type === "redo" ? "nothing-to-redo" : "not-allowed");
    }
  });
});
