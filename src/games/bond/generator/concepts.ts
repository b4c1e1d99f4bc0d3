import type { Characteristic } from "../terms.ts";

/** A kind of agent. Every list begins with what matters most, and whatever a pack lacks is passed over. */
export interface Concept {
  readonly pitches: readonly string[];
  readonly scores: readonly [Characteristic, Characteristic, Characteristic];
  readonly skills: readonly string[];
  readonly professions: readonly string[];
  readonly weaknesses: readonly string[];
  /** How striking, from 0 for the plainest look to 1 for the best. */
  readonly looks: readonly [number, number];
  /** Rows heavier than their height. */
  readonly bulk: number;
  readonly guns: readonly string[];
  readonly kit: readonly string[];
}

export const CONCEPTS: readonly Concept[] = [
  {
    pitches: [
      "A rally driver who was banned for winning the wrong way",
      "A getaway driver who was offered a cell or a desk, and took the car",
      "An embassy chauffeur who has never once been followed home",
    ],
    scores: ["Dexterity", "Perception", "Willpower"],
    skills: ["Driving", "Fire Combat", "Evasion", "Sixth Sense", "Boating", "Electronics", "Piloting", "Charisma"],
    professions: ["Freelancer", "Military"],
    weaknesses: ["Superstition", "Gambling", "Fear of Enclosed Spaces"],
    looks: [0.3, 0.7],
    bulk: -1,
    guns: ["Walther P99", "Glock 19"],
    kit: ["Driving Gloves", "Tool Roll"],
  },
  {
    pitches: [
      "An army marksman who remembers every face",
      "An Olympic shot who missed the final for reasons of state",
      "A gamekeeper's child who can lie still for two days",
    ],
    scores: ["Perception", "Dexterity", "Willpower"],
    skills: ["Fire Combat", "Stealth", "Sixth Sense", "Mountaineering", "Evasion", "Hand-to-Hand Combat", "Driving"],
    professions: ["Military", "Law Enforcement"],
    weaknesses: ["Close Personal Tie", "Dependence on Alcohol", "Superstition"],
    looks: [0.2, 0.5],
    bulk: 0,
    guns: ["Walther WA-2000"],
    kit: ["Walther PPK", "Binoculars"],
  },
  {
    pitches: [
      "A safecracker whose pardon is renewed a month at a time",
      "A Riviera jewel thief who robbed the wrong ambassador",
      "A locksmith who takes every closed door personally",
    ],
    scores: ["Dexterity", "Willpower", "Intelligence"],
    skills: ["Lockpicking and Safecracking", "Stealth", "Electronics", "Mountaineering", "Pickpocket", "Evasion"],
    professions: ["Thief"],
    weaknesses: ["Greed", "Fear of Spiders", "Attraction"],
    looks: [0.2, 0.7],
    bulk: -1,
    guns: ["Beretta 950", "Walther PPK"],
    kit: ["Lockpicks", "Pocket Torch"],
  },
  {
    pitches: [
      "A card player who is barred from Monte Carlo and missed by everyone there",
      "A penniless aristocrat who is invited everywhere",
      "A confidence trickster who once sold the same yacht to two admirals",
    ],
    scores: ["Willpower", "Perception", "Dexterity"],
    skills: ["Charisma", "Gambling", "Seduction", "Local Customs", "Sixth Sense", "Riding", "Disguise", "Pickpocket"],
    professions: ["Thief", "Journalist"],
    weaknesses: ["Gambling", "Attraction", "Dependence on Alcohol"],
    looks: [0.6, 0.9],
    bulk: 0,
    guns: ["Walther PPK", "Beretta 950"],
    kit: ["Evening Dress", "Deck of Cards"],
  },
  {
    pitches: [
      "A commando who finds peacetime hard to follow",
      "A prizefighter turned bodyguard, who has lost one client and no fights",
      "A Legion sergeant with three names and one way of solving things",
    ],
    scores: ["Strength", "Dexterity", "Willpower"],
    skills: ["Hand-to-Hand Combat", "Fire Combat", "Evasion", "Stealth", "Demolitions", "Mountaineering"],
    professions: ["Military", "Freelancer"],
    weaknesses: ["Close Personal Tie", "Fear of Snakes", "Dependence on Alcohol"],
    looks: [0, 0.5],
    bulk: 1,
    guns: ["Browning Hi-Power", "Beretta M9"],
    kit: ["Field Radio", "Hip Flask"],
  },
  {
    pitches: [
      "A codebreaker who once deciphered their own obituary",
      "A physicist who defected in a laundry basket",
      "A Q Branch engineer, sent out to learn why nothing ever comes back",
    ],
    scores: ["Intelligence", "Perception", "Dexterity"],
    skills: ["Electronics", "Cryptography", "Science", "Sixth Sense", "Demolitions", "Lockpicking and Safecracking"],
    professions: ["Scientist", "Professional", "Military Intelligence"],
    weaknesses: ["Fear of Heights", "Fear of Open Spaces", "Close Personal Tie"],
    looks: [0, 0.6],
    bulk: -1,
    guns: ["Walther PPK", "Glock 19"],
    kit: ["Tool Roll", "One-time Pad"],
  },
  {
    pitches: [
      "An actor whose best notices are all classified",
      "A deep-cover agent who has to think before giving a name",
      "A forger with a face that nobody can describe",
    ],
    scores: ["Intelligence", "Willpower", "Perception"],
    skills: ["Disguise", "Charisma", "Local Customs", "Stealth", "Pickpocket", "Sixth Sense", "Seduction"],
    professions: ["Journalist", "Thief", "Military Intelligence"],
    weaknesses: ["Close Personal Tie", "Attraction", "Superstition"],
    looks: [0.2, 0.4],
    bulk: 0,
    guns: ["Beretta 950", "Walther PPK"],
    kit: ["Make-up Case", "False Passport"],
  },
  {
    pitches: [
      "An investigator who solved the one case that was meant to stay open",
      "A professional asker of questions, who finally got an answer",
      "A molehunter who trusts nobody, and is usually right",
    ],
    scores: ["Perception", "Intelligence", "Willpower"],
    skills: ["Sixth Sense", "Interrogation", "Charisma", "Fire Combat", "Local Customs", "Stealth", "Disguise"],
    professions: ["Law Enforcement", "Journalist"],
    weaknesses: ["Dependence on Alcohol", "Close Personal Tie", "Fear of Heights"],
    looks: [0.1, 0.6],
    bulk: 0,
    guns: ["S&W 640", "Glock 19"],
    kit: ["Notebook", "Camera"],
  },
  {
    pitches: [
      "A test pilot who has walked away from everything so far",
      "A bush pilot who never asked what was in the crates, until once",
      "A navy flier, grounded for going under a bridge",
    ],
    scores: ["Perception", "Dexterity", "Intelligence"],
    skills: ["Piloting", "Fire Combat", "Driving", "Electronics", "Charisma", "Sixth Sense", "Boating"],
    professions: ["Military", "Freelancer"],
    weaknesses: ["Attraction", "Superstition", "Fear of Enclosed Spaces"],
    looks: [0.4, 0.8],
    bulk: 0,
    guns: ["Browning Hi-Power", "Walther P99"],
    kit: ["Flying Jacket", "Binoculars"],
  },
  {
    pitches: [
      "A navy diver who knows every harbour from underneath",
      "A salvage diver who found a wreck that was on no chart",
      "A smuggler with a fast boat and a slow conscience",
    ],
    scores: ["Dexterity", "Strength", "Perception"],
    skills: ["Diving", "Boating", "Demolitions", "Hand-to-Hand Combat", "Fire Combat", "Stealth", "Evasion"],
    professions: ["Military", "Freelancer"],
    weaknesses: ["Superstition", "Greed", "Fear of Heights"],
    looks: [0.2, 0.7],
    bulk: 1,
    guns: ["Walther P99", "Beretta M9"],
    kit: ["Speargun", "Diving Mask"],
  },
  {
    pitches: [
      "A bomb-disposal officer who sleeps beautifully",
      "A sapper who can drop a bridge and spare the swans",
      "An armourer whose firework displays drew official attention",
    ],
    scores: ["Intelligence", "Willpower", "Dexterity"],
    skills: ["Demolitions", "Electronics", "Stealth", "Evasion", "Science", "Lockpicking and Safecracking", "Driving"],
    professions: ["Military", "Military Intelligence"],
    weaknesses: ["Superstition", "Gambling", "Fear of Snakes"],
    looks: [0, 0.5],
    bulk: 0,
    guns: ["Beretta M9", "Glock 19"],
    kit: ["Tool Roll", "Pocket Torch"],
  },
  {
    pitches: [
      "An Alpine guide who takes people over borders, and sometimes back",
      "A stunt double who does it for real now, for less",
      "An explorer whose maps have useful omissions",
    ],
    scores: ["Strength", "Willpower", "Dexterity"],
    skills: ["Mountaineering", "Evasion", "Hand-to-Hand Combat", "Riding", "Stealth", "Local Customs", "Driving"],
    professions: ["Freelancer"],
    weaknesses: ["Fear of Enclosed Spaces", "Close Personal Tie", "Attraction"],
    looks: [0.3, 0.8],
    bulk: 0,
    guns: ["Walther P99", "S&W 640"],
    kit: ["Climbing Rope", "First Aid Kit"],
  },
];

/** What any agent picks up, once the concept is served. */
export const TRADECRAFT = [
  "Hand-to-Hand Combat",
  "Stealth",
  "Sixth Sense",
  "Evasion",
  "Local Customs",
  "Disguise",
  "Gambling",
  "Lockpicking and Safecracking",
  "Electronics",
  "Piloting",
  "Boating",
];
