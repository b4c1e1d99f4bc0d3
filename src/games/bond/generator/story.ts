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
  (city) => `a concierge in ${city}, who has never seen anybody`,
  (city) => `a struck-off surgeon in ${city}, who works nights`,
  (city) => `a defector, resettled in ${city}, who will talk to nobody else`,
  (city) => `the head of station in ${city}, who wrote a damning report and regrets it`,
  (city) => `an arms dealer in ${city}, who sends a hamper every Christmas`,
  (city) => `a night-club singer in ${city}, who passes messages in the encore`,
  () => "a tailor, who allows for the holster and asks nothing",
  () => "a journalist, who has half the story and is patient",
  () => "an old tutor, who spotted the talent and has not slept well since",
  () => "a neighbour, who feeds the cat and has started to keep a diary",
  () => "a junior minister, whose career was saved and who resents it",
  () => "an auditor in Accounts, who is still asking about the speedboat",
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

export function strangersName(random: Random): string {
  return anyName(drawOne(SEXES, random), random, false);
}

type Story = Pick<BondChoices, "name" | "concept" | "motive" | "ties">;

export function storyFor(draft: BondChoices, brief: Brief, sex: Sex, random: Random): Story {
  const tie = (role: Line): string => `${strangersName(random)}, ${role(drawOne(CITIES, random))}`;
  const motive = (): string =>
    random(3) === 1 ? drawOne(MOTIVES, random)(drawOne(CITIES, random)) : drawOne(brief.motives, random);
  return {
    name: draft.name || anyName(sex, random, random(2) === 1),
    concept: draft.concept ?? brief.text,
    motive: draft.motive ?? motive(),
    ties: draft.ties ?? drawSome(TIES, 2, random).map(tie),
  };
}
