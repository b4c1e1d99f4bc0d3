import { game } from "../src/games/2300ad/game.ts";
import { PACK } from "../src/games/2300ad/pack.ts";
import { sheetOf } from "../src/games/2300ad/sheet.ts";
import { summaryOf } from "../src/games/2300ad/summary.ts";
import { newCampaign } from "./campaign.ts";
import { sure } from "./results.ts";

/** Characteristics, in the order that they are rolled. */
export const scores = (...[str, dex, end, det, int, elo, edu]: number[]) => ({ str, dex, end, det, int, elo, edu });

export const SOLDIER = {
  name: "Ilse",
  characteristics: scores(12, 13, 11, 12, 10, 9, 13),
  career: "ground-military",
  background: { Sidearm: 1, "First Aid": 2 },
  training: { "Combat Rifle": 1, Recon: 2, Tactics: 1, Aircraft: 1 },
  languages: { native: "German", rule: "French" },
  gear: ["Assault rifle", "Communicator"],
};

export const AGENT = {
  name: "Zoë",
  method: "rolled",
  characteristics: scores(8, 14, 9, 11, 15, 13, 17),
  career: "field-agent",
  background: { "Ground Vehicle": 1, Sidearm: 2, Swim: 1 },
  training: { Linguistics: 1, Interviewing: 1, Disguise: 1 },
  languages: { native: "English", rule: "French", extra: ["Mandarin"] },
};

export const ENGINEER = {
  name: "Pavel",
  characteristics: scores(3, 14, 10, 12, 20, 14, 7),
  career: "ship-crew",
  background: { Electronic: 1 },
  training: { "Ship Drive Engineering": 3, Sensors: 1, Bargaining: 1 },
  languages: { native: "Japanese", rule: "Japanese" },
  gear: ["Breastplate", "Tool kit", { name: "Spare fuses", kg: 0.5, count: 3 }],
};

export const readHero = (keys: object, pack = PACK) => sure(game.read({ game: "2300ad", ...keys }, pack));
export const heroSheet = (keys: object, pack = PACK) =>
  sheetOf({ choices: readHero(keys, pack), play: game.unplayed }, pack);
export const heroValues = (keys: object, pack = PACK) => summaryOf(heroSheet(keys, pack));
export const levels = ({ skills }) => Object.fromEntries(skills.map(({ name, level }) => [name, level]));

/** A 2300AD campaign whose one character has the id "hero". */
export async function campaignWith(choices: object) {
  const campaign = await newCampaign("2300ad");
  await campaign.send({ type: "create", choices }, { id: "hero" });
  return {
    ...campaign,
    values: () => summaryOf(sheetOf(campaign.view().characters.hero as never, campaign.view().pack as never)),
    does: (type: string, keys = {}, sending = {}) => campaign.send({ type, character: "hero", ...keys }, sending),
    tries: (type: string, keys = {}, sending = {}) => campaign.attempt({ type, character: "hero", ...keys }, sending),
  };
}

/** The code of a refusal's first problem, or "accepted". */
