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
  readonly motives: readonly string[];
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
    motives: [
      "To beat the one driver who ever got away, in a grey Lancia",
      "To learn who cut the brake line on the night that a co-driver died",
      "To pay off a garage, a divorce and a very patient bookmaker",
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
    motives: [
      "To take the shot that was called off, at a man who is now a minister",
      "To learn whose orders they really were, that morning on the roof",
      "To find the only other person who could have made a certain shot",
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
    motives: [
      "To open the one vault that held, and leave a card inside",
      "To buy back a file of fingerprints, a page for each job",
      "To return something stolen long ago, before its owner dies",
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
    motives: [
      "To win back the family house from the man who cheated for it",
      "To be believed, just once, when it matters",
      "To ruin a certain banker so gracefully that he says thank you",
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
    motives: [
      "To look after the families of a patrol that never came back",
      "To meet the colonel who gave the order and took the last helicopter",
      "To keep the clever ones on the team alive in spite of themselves",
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
        text: "A codebreaker who reads three embassies' post before breakfast",
        profession: "Military Intelligence",
        forte: "Cryptography",
        field: "Linguistics",
      },
      {
        text: "A physicist who was smuggled out of a laboratory in a laundry basket",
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
    motives: [
      "To get a colleague out from behind the Wall",
      "To find who is building a design that was supposed to have been burned",
      "To read the one intercept that has never been broken",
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
      { text: "A forger whose passports are better than the real ones", profession: "Thief", field: "Fine Arts" },
    ],
    motives: [
      "To find out whether anyone is left under the disguises",
      "To go back for the family who loved a person who never existed",
      "To unmask whoever has been using a retired alias",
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
        text: "A reporter who asked one question too many, and was offered a job",
        profession: "Journalist",
        forte: "Interrogation",
      },
      {
        text: "A molehunter who trusts nobody, and is usually right",
        profession: "Military Intelligence",
        field: "Political Science",
      },
    ],
    motives: [
      "To close a case whose witnesses keep dying",
      "To prove that the mole was never the one who hanged for it",
      "To keep a promise made to a source, and broken by the Service",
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
      { text: "A bush pilot who once made the mistake of opening a crate", profession: "Freelancer" },
      { text: "A navy flier, grounded for going under a bridge", profession: "Military" },
    ],
    motives: [
      "To find a wingman who flew into a cloud and never came out",
      "To earn back a licence, and the respect of the examiner",
      "To trace a cargo that should never have been flown",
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
    motives: [
      "To go back down to a wreck that three governments say is not there",
      "To learn who cut a partner's air line",
      "To buy a boat, and owe nobody for it",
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
    motives: [
      "To meet the bomb-maker who signs every fuse with a bow",
      "To account for forty kilos that went missing from the stores",
      "To retire with all ten fingers",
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
    motives: [
      "To bring back the party that was lost on the wrong side of the pass",
      "To learn who paid for a rope to be cut",
      "To reach a valley that has been taken off the maps",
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
