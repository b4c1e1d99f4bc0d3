import { game } from "../src/games/bond/game.ts";
import { PACKS } from "../src/games/bond/pack.ts";
import { newCampaign } from "./campaign.ts";
import { sure } from "./results.ts";

/** A legal Rookie: 3,160 points spent of 3,165. */
export const REPORTER = {
  game: "bond",
  name: "Ines Varga",
  rank: "rookie",
  sex: "female",
  characteristics: { Strength: 8, Dexterity: 10, Willpower: 8, Perception: 10, Intelligence: 7 },
  height: `5'6"`,
  weight: "122 lb",
  appearance: "Attractive",
  skills: { Charisma: 4, Disguise: 4, Driving: 6, "Fire Combat": 6, Seduction: 1, "Sixth Sense": 2, Stealth: 3 },
  weaknesses: ["Superstition", "Fear of Heights"],
  profession: { name: "Journalist", years: 2, fields: ["History", "Political Science"] },
  gear: ["Walther PPK"],
};

/** A legal Rookie for Classified: all 306 points spent. */
export const SOLDIER = {
  game: "bond",
  rules: "classified",
  name: "Owen Reece",
  rank: "rookie",
  sex: "male",
  characteristics: { STR: 9, DEX: 8, WIL: 8, PER: 8, INT: 7 },
  height: `6'1"`,
  weight: "185 lb",
  appearance: "Good Looking",
  skills: {
    Charisma: 2,
    Driving: 5,
    "Fire Combat": 7,
    "Hand-to-Hand": 4,
    Science: 2,
    Seduction: 3,
    "Sixth Sense": 3,
    Stealth: 4,
  },
  profession: { name: "Military", years: 3, fields: ["Computers", "Mechanical Engineering", "Military Science"] },
  ability: "Diving",
  gear: ["Walther PPK"],
};

/** The sheet of a character file's keys, by the pack that they name. */
export function agentSheet(keys: { rules?: string; [key: string]: unknown }) {
  const pack = PACKS[keys.rules ?? "bond"]();
  return game.sheet({ choices: sure(game.read(keys, pack)), play: game.unplayed }, pack);
}

/** A campaign with one agent, whose id is "a". `act` and `refusal` send a command for that agent. */
export async function withAgent(choices: { rules?: string; [key: string]: unknown } = REPORTER) {
  const table = await newCampaign("bond", { rules: choices.rules });
  await table.send({ type: "create", choices }, { id: "a" });
  const act = (command, sending?) => table.send({ character: "a", ...command }, sending);
  async function refusal(command, sending?) {
    const answer = await table.attempt({ character: "a", ...command }, sending);
    return answer.ok ? undefined : answer.problems[0];
  }
  return { ...table, act, refusal, agent: () => table.sheet("a") };
}
