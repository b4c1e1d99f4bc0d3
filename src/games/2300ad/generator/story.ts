import type { Random } from "../../../dice/random.ts";
import { drawOne, drawSome } from "../../../rules/draw.ts";
import { drawName, type Nationality, nationalities, SEXES } from "../../../rules/people-names.ts";
import type { AdChoices, Languages } from "../choices.ts";
import { COMMON_LANGUAGES, speaks } from "../languages.ts";

const MOTIVES = [
  "To buy back the family's land from the company that took it",
  "To learn who signed the order, and ask them why",
  "To reach the last charted star, and then go one further",
  "To clear a dead friend's name",
  "To pay off a debt before it passes to a younger sister",
  "To earn passage to Earth, and see an ocean with the right colour of sky",
  "To find a survey ship that everyone else has written off",
  "To own a ship outright, and answer to nobody",
  "To see the home colony run by the people who live there",
  "To stay one port ahead of an old mistake",
  "To prove that what they saw on the frontier was real",
  "To make up for the one time that they ran",
  "To keep a promise made to a stranger in a lifeboat",
  "To be rich enough to say no",
  "To bring a missing brother home, whatever he has become",
  "To get the truth on record before the last witness dies",
];

/** Each follows a name. */
const TIES = [
  "an old commander who still calls in favours",
  "a former partner, now working for the other side",
  "a dockside fixer who is owed a great deal",
  "a journalist who knows half of the story",
  "a doctor who asks no questions, and forgets nothing",
  "a childhood friend, lately made a colonial magistrate",
  "a rival who has always been one step ahead",
  "a freighter captain with a berth always free",
  "a company lawyer with an offer that is still open",
  "the only other survivor",
  "an old flame in the customs service",
  "a teacher who vanished, and has started writing again",
];

/** The languages of the great colonial powers. The commoner ones come more than once. */
const LANGUAGES_OF_RULE = ["French", "French", "French", "English", "English", "Mandarin", "German", "Spanish"];

/** A people that fits the name or the native language already chosen. */
export function drawNationality({ name, languages: { native } }: AdChoices, random: Random): Nationality {
  const all = nationalities();
  const words = name.split(" ");
  const fitting = all.filter(({ language, family }) =>
    native ? speaks([language], native) : name !== "" && family.includes(words.at(-1) ?? ""),
  );
  return drawOne(fitting.length > 0 ? fitting : all, random);
}

export function drawPerson(nationality: Nationality, random: Random): string {
  return drawName(nationality, drawOne(SEXES, random), random);
}

export function drawMotive(random: Random): string {
  return drawOne(MOTIVES, random);
}

export function drawTies(random: Random): string[] {
  return drawSome(TIES, 2, random).map((tie) => `${drawPerson(drawOne(nationalities(), random), random)}, ${tie}`);
}

/** Names whatever is unnamed, up to `extras` languages beyond the first two. */
export function finishLanguages(
  chosen: Languages,
  nationality: Nationality,
  extras: number,
  random: Random,
): Languages {
  const extra = chosen.extra ?? [];
  const native = chosen.native ?? nationality.language;
  const rule = chosen.rule ?? drawOne(LANGUAGES_OF_RULE, random);
  if (extras === 0) return { ...chosen, native, rule };
  const known = [native, rule];
  for (const language of extra) if (!speaks(known, language)) known.push(language);
  const more = drawSome(
    COMMON_LANGUAGES.filter((language) => !speaks(known, language)),
    extras - (known.length - 2),
    random,
  );
  return { native, rule, extra: [...extra, ...more] };
}
