import type { Random } from "../../../dice/random.ts";
import { drawOne, drawSome } from "../../../rules/draw.ts";
import { drawName, nationalities, SEXES, type Sex } from "../../../rules/people-names.ts";
import type { BondChoices } from "../choices.ts";
import type { Brief } from "./concepts.ts";

const CITIES = ["Vienna", "Istanbul", "Tangier", "Macau", "Lisbon", "Beirut", "Havana", "Trieste", "Geneva", "Nassau"];

type Line = (city: string) => string;

const MOTIVES: readonly Line[] = [
  (city) => `To learn who sold the network in ${city}`,
  (city) => `To make up for what happened in ${city}, which the file calls an accident`,
  (city) => `To find a brother who was photographed in ${city}, two years after his funeral`,
  (city) => `To retire to a house in ${city}, after one more job`,
  (city) => `To bring home the agent who was left behind in ${city}`,
  () => "To clear a father who died a traitor",
  () => "To be the best, and to have one particular person admit it",
  () => "To keep the Service from opening a certain envelope",
  () => "To stay ahead of boredom, the only enemy that has ever come close",
  () => "To serve the country, and to be embarrassed if anyone says so",
  () => "To finish what a murdered mentor began",
  () => "To see one untouchable man in the dock",
];

const TIES: readonly Line[] = [
  (city) => `who runs a bar in ${city} and hears everything`,
  (city) => `an opposite number in ${city}, who once chose to miss`,
  (city) => `an old flame, now married to a banker in ${city}`,
  (city) => `a forger in ${city}, who is owed a great deal of money`,
  (city) => `a police inspector in ${city}, who keeps a cell ready`,
  () => "the recruiter, now retired to keep bees and secrets",
  () => "a rival from training, who was promoted first",
  () => "a clerk in Records, who loses things on request",
  () => "a godchild, who believes the story about the export business",
  () => "a former partner, officially dead, who sends postcards",
];

/** The Service recruits at home first. */
function anyName(sex: Sex, random: Random, atHome: boolean): string {
  const stock = nationalities();
  return drawName(drawOne(atHome ? stock.slice(0, 1) : stock, random), sex, random);
}

type Story = Pick<BondChoices, "name" | "concept" | "motive" | "ties">;

export function storyFor(draft: BondChoices, brief: Brief, sex: Sex, random: Random): Story {
  const tie = (role: Line): string =>
    `${anyName(drawOne(SEXES, random), random, false)}, ${role(drawOne(CITIES, random))}`;
  return {
    name: draft.name || anyName(sex, random, random(2) === 1),
    concept: draft.concept ?? brief.text,
    motive: draft.motive ?? drawOne(MOTIVES, random)(drawOne(CITIES, random)),
    ties: draft.ties ?? drawSome(TIES, 2, random).map(tie),
  };
}
