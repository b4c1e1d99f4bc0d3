import type { Characteristic } from "../terms.ts";

/** An agent in a line, with the past that the line implies and any skill or Field that it puts first. */
export interface Pitch {
  readonly text: string;
  readonly profession: string;
  readonly forte?: string;
  readonly field?: string;
}

/** A kind of agent. Every list begins with what matters most, and whatever a pack lacks is passed over. */
export interface Concept {
  readonly pitches: readonly Pitch[];
  readonly scores: readonly [Characteristic, Characteristic, Characteristic];
  readonly skills: readonly string[];
  readonly weaknesses: readonly string[];
  /** How striking, from 0 for the plainest look to 1 for the best. */
  readonly looks: readonly [number, number];
  /** Rows heavier than their height. */
  readonly bulk: number;
  readonly guns: readonly string[];
  readonly kit: readonly string[];
}

/** A concept, narrowed to one of its pitches. */
export type Brief = Omit<Concept, "pitches"> & Pitch;

export const CONCEPTS: readonly Concept[] = [
  {
    pitches: [
      { text: "A rally driver who was banned for winning the wrong way", profession: "Freelancer" },
      {
        text: "A getaway driver who was offered a cell or a desk, and took the car",
        profession: "Thief",
        field: "Mechanical Engineering",
      },
      { text: "An embassy chauffeur who has never once been followed home", profession: "Law Enforcement" },
    ],
    scores: ["Dexterity", "Perception", "Willpower"],
    skills: ["Driving", "Fire Combat", "Evasion", "Sixth Sense", "Boating", "Electronics", "Piloting", "Charisma"],
    weaknesses: ["Superstition", "Gambling", "Fear of Enclosed Spaces"],
    looks: [0.3, 0.7],
    bulk: -1,
    guns: ["Walther P99", "Glock 19"],
    kit: ["Driving Gloves", "Tool Roll"],
  },
  {
    pitches: [
      { text: "An army marksman who remembers every face", profession: "Military" },
      { text: "An Olympic shot who missed the final for reasons of state", profession: "Law Enforcement" },
      { text: "A gamekeeper's child who can lie still for two days", profession: "Freelancer" },
    ],
    scores: ["Perception", "Dexterity", "Willpower"],
    skills: ["Fire Combat", "Stealth", "Sixth Sense", "Mountaineering", "Evasion", "Hand-to-Hand Combat", "Driving"],
    weaknesses: ["Close Personal Tie", "Dependence on Alcohol", "Superstition"],
    looks: [0.2, 0.5],
    bulk: 0,
    guns: ["Walther WA-2000"],
    kit: ["Walther PPK", "Binoculars"],
  },
  {
    pitches: [
      {
        text: "A safecracker whose pardon is renewed a month at a time",
        profession: "Thief",
        field: "Mechanical Engineering",
      },
      {
        text: "A Riviera jewel thief who robbed the wrong ambassador",
        profession: "Thief",
        forte: "Stealth",
        field: "Jewelry",
      },
      { text: "A locksmith who takes every closed door personally", profession: "Freelancer" },
    ],
    scores: ["Dexterity", "Willpower", "Intelligence"],
    skills: ["Lockpicking and Safecracking", "Stealth", "Electronics", "Mountaineering", "Pickpocket", "Evasion"],
    weaknesses: ["Greed", "Fear of Spiders", "Attraction"],
    looks: [0.2, 0.7],
    bulk: -1,
    guns: ["Beretta 950", "Walther PPK"],
    kit: ["Lockpicks", "Pocket Torch"],
  },
  {
    pitches: [
      {
        text: "A card player who is barred from Monte Carlo and missed by everyone there",
        profession: "Thief",
        forte: "Gambling",
      },
      {
        text: "A penniless aristocrat who is invited everywhere, and writes it all down",
        profession: "Journalist",
        field: "Polo",
      },
      {
        text: "A confidence trickster who once sold the same yacht to two admirals",
        profession: "Thief",
        field: "Law",
      },
    ],
    scores: ["Willpower", "Perception", "Dexterity"],
    skills: ["Charisma", "Gambling", "Seduction", "Local Customs", "Sixth Sense", "Riding", "Disguise", "Pickpocket"],
    weaknesses: ["Gambling", "Attraction", "Dependence on Alcohol"],
    looks: [0.5, 0.8],
    bulk: 0,
    guns: ["Walther PPK", "Beretta 950"],
    kit: ["Evening Dress", "Deck of Cards"],
  },
  {
    pitches: [
      { text: "A commando who finds peacetime hard to follow", profession: "Military", field: "Military Science" },
      { text: "A prizefighter turned bodyguard, who has lost one client and no fights", profession: "Freelancer" },
      { text: "A Legion sergeant with three names and one way of solving things", profession: "Military" },
    ],
    scores: ["Strength", "Dexterity", "Willpower"],
    skills: ["Hand-to-Hand Combat", "Fire Combat", "Evasion", "Stealth", "Demolitions", "Mountaineering"],
    weaknesses: ["Close Personal Tie", "Fear of Snakes", "Dependence on Alcohol"],
    looks: [0.15, 0.5],
    bulk: 1,
    guns: ["Browning Hi-Power", "Beretta M9"],
    kit: ["Field Radio", "Hip Flask"],
  },
  {
    pitches: [
      {
        text: "A codebreaker who once deciphered their own obituary",
        profession: "Military Intelligence",
        forte: "Cryptography",
        field: "Linguistics",
      },
      {
        text: "A physicist who defected in a laundry basket",
        profession: "Scientist",
        forte: "Science",
        field: "Space Sciences",
      },
      {
        text: "A Q Branch engineer, sent out to learn why nothing ever comes back",
        profession: "Scientist",
        field: "Chemistry",
      },
    ],
    scores: ["Intelligence", "Perception", "Dexterity"],
    skills: ["Electronics", "Cryptography", "Science", "Sixth Sense", "Demolitions", "Lockpicking and Safecracking"],
    weaknesses: ["Fear of Heights", "Fear of Open Spaces", "Close Personal Tie"],
    looks: [0.15, 0.6],
    bulk: -1,
    guns: ["Walther PPK", "Glock 19"],
    kit: ["Tool Roll", "One-time Pad"],
  },
  {
    pitches: [
      { text: "An actor whose best notices are all classified", profession: "Professional", field: "Theater" },
      {
        text: "A deep-cover agent who has to think before giving a name",
        profession: "Military Intelligence",
        field: "Linguistics",
      },
      { text: "A forger with a face that nobody can describe", profession: "Thief", field: "Fine Arts" },
    ],
    scores: ["Intelligence", "Willpower", "Perception"],
    skills: ["Disguise", "Charisma", "Local Customs", "Stealth", "Pickpocket", "Sixth Sense", "Seduction"],
    weaknesses: ["Close Personal Tie", "Attraction", "Superstition"],
    looks: [0.15, 0.35],
    bulk: 0,
    guns: ["Beretta 950", "Walther PPK"],
    kit: ["Make-up Case", "False Passport"],
  },
  {
    pitches: [
      {
        text: "An investigator who solved the one case that was meant to stay open",
        profession: "Law Enforcement",
        field: "Forensics",
      },
      {
        text: "A professional asker of questions, who finally got an answer",
        profession: "Journalist",
        forte: "Interrogation",
      },
      {
        text: "A molehunter who trusts nobody, and is usually right",
        profession: "Military Intelligence",
        field: "Political Science",
      },
    ],
    scores: ["Perception", "Intelligence", "Willpower"],
    skills: ["Sixth Sense", "Interrogation", "Charisma", "Fire Combat", "Local Customs", "Stealth", "Disguise"],
    weaknesses: ["Dependence on Alcohol", "Close Personal Tie", "Fear of Heights"],
    looks: [0.15, 0.6],
    bulk: 0,
    guns: ["S&W 640", "Glock 19"],
    kit: ["Notebook", "Camera"],
  },
  {
    pitches: [
      {
        text: "A test pilot who has walked away from everything so far",
        profession: "Military",
        field: "Mechanical Engineering",
      },
      { text: "A bush pilot who never asked what was in the crates, until once", profession: "Freelancer" },
      { text: "A navy flier, grounded for going under a bridge", profession: "Military" },
    ],
    scores: ["Perception", "Dexterity", "Intelligence"],
    skills: ["Piloting", "Fire Combat", "Driving", "Electronics", "Charisma", "Sixth Sense", "Boating"],
    weaknesses: ["Attraction", "Superstition", "Fear of Enclosed Spaces"],
    looks: [0.3, 0.65],
    bulk: 0,
    guns: ["Browning Hi-Power", "Walther P99"],
    kit: ["Flying Jacket", "Binoculars"],
  },
  {
    pitches: [
      { text: "A navy diver who knows every harbour from underneath", profession: "Military" },
      { text: "A salvage diver who found a wreck that was on no chart", profession: "Freelancer" },
      {
        text: "A smuggler with a fast boat and a slow conscience",
        profession: "Freelancer",
        forte: "Boating",
        field: "International Law",
      },
    ],
    scores: ["Dexterity", "Strength", "Perception"],
    skills: ["Diving", "Boating", "Demolitions", "Hand-to-Hand Combat", "Fire Combat", "Stealth", "Evasion"],
    weaknesses: ["Superstition", "Greed", "Fear of Heights"],
    looks: [0.2, 0.7],
    bulk: 1,
    guns: ["Walther P99", "Beretta M9"],
    kit: ["Speargun", "Diving Mask"],
  },
  {
    pitches: [
      { text: "A bomb-disposal officer who sleeps beautifully", profession: "Military Intelligence" },
      {
        text: "A sapper who can drop a bridge and spare the swans",
        profession: "Military",
        field: "Mechanical Engineering",
      },
      { text: "An armourer whose firework displays drew official attention", profession: "Freelancer" },
    ],
    scores: ["Intelligence", "Willpower", "Dexterity"],
    skills: ["Demolitions", "Electronics", "Stealth", "Evasion", "Science", "Lockpicking and Safecracking", "Driving"],
    weaknesses: ["Superstition", "Gambling", "Fear of Snakes"],
    looks: [0.15, 0.5],
    bulk: 0,
    guns: ["Beretta M9", "Glock 19"],
    kit: ["Tool Roll", "Pocket Torch"],
  },
  {
    pitches: [
      {
        text: "An Alpine guide who takes people over borders, and sometimes back",
        profession: "Freelancer",
        field: "Snow Skiing",
      },
      { text: "A stunt double who does it for real now, for less", profession: "Freelancer", forte: "Evasion" },
      { text: "An explorer whose maps have useful omissions", profession: "Journalist", field: "History" },
    ],
    scores: ["Strength", "Willpower", "Dexterity"],
    skills: ["Mountaineering", "Evasion", "Hand-to-Hand Combat", "Riding", "Stealth", "Local Customs", "Driving"],
    weaknesses: ["Fear of Enclosed Spaces", "Close Personal Tie", "Attraction"],
    looks: [0.3, 0.65],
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
