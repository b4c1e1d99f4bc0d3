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
  "To have a river, a ridge or at least a rock bear their name",
  "To get back the commission that was taken from them",
  "To raise the fare for a daughter who is still on Earth",
  "To find out why the second colony ship never came",
  "To ruin one particular shipping line",
  "To finish the map that their mother began",
  "To deliver a letter that has been in their pocket for six years",
  "To be as good as the story that people tell about them",
  "To meet something that is not human, and be understood",
  "To find a world quiet enough to sleep on",
  "To get an old crew out of a foreign prison",
  "To learn whose name they have been living under",
  "To keep one small settlement off every company's books",
  "To win a bet that everyone else took for a joke",
  "To hand back a medal, in person",
  "To do one last job, and mean it this time",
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
  "the only other survivor of a lander crash",
  "an old flame in the customs service",
  "a teacher who vanished, and has started writing again",
  "a former spouse, and still half owner of everything",
  "a harbour pilot who hears every rumour first",
  "a young recruit who believes all of the stories",
  "a moneylender with excellent manners",
  "a mission priest who keeps a bed made up",
  "a biologist with a specimen that should not exist",
  "an inspector who has never closed the file",
  "a smuggler whose life they once saved, by mistake",
  "a governor's aide who leaks when it suits",
  "a homesteader who took them in for one hard winter",
  "an old cellmate, out early and very cheerful",
  "a mechanic who will fix anything for a good story",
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

/** Each is of another people than the hero's, so that no name suggests kin by accident. */
export function drawTies(hero: Nationality, random: Random): string[] {
  const others = nationalities().filter(({ language }) => language !== hero.language);
  const peoples = drawSome(others, 2, random);
  return drawSome(TIES, 2, random).map((tie, at) => `${drawPerson(peoples[at] ?? hero, random)}, ${tie}`);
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
