import type { Characteristic } from "../characteristics.ts";

/** A kind of hero. Its lists are wishes, in order: whatever a pack lacks or a draft rules out is passed over. */
export interface Concept {
  readonly career: string;
  /** Words by which a player's own concept is known to be of this kind. */
  readonly roles: string;
  /** Each line, and the skill that it promises. */
  readonly lines: Readonly<Record<string, string>>;
  readonly best: readonly Characteristic[];
  readonly background: readonly string[];
  readonly training: readonly string[];
  readonly weapon: string;
}

export const CONCEPTS: readonly Concept[] = [
  {
    career: "ground-military",
    roles: "scout pathfinder ranger tracker explorer",
    lines: {
      "A scout who has walked more of the frontier than the maps show": "Recon",
      "A pathfinder who is always first off the lander": "Recon",
      "A long-range scout, listed as missing twice": "Survival",
    },
    best: ["endurance", "dexterity", "intelligence"],
    background: ["Survival", "Hover Vehicle", "First Aid"],
    training: ["Recon", "Tracking", "Combat Rifle", "Survival"],
    weapon: "Gauss rifle",
  },
  {
    career: "ground-military",
    roles: "marksman sharpshooter sniper hunter",
    lines: {
      "A marksman who remembers every shot": "Combat Rifle",
      "A colonial sharpshooter, raised keeping predators off the herd": "Hunting",
      "A sniper who was told to wait, and is done waiting": "Combat Rifle",
    },
    best: ["dexterity", "determination", "endurance"],
    background: ["Survival", "Combat Rifle", "Riding"],
    training: ["Combat Rifle", "Recon", "Hunting", "Forward Observer"],
    weapon: "Hunting rifle",
  },
  {
    career: "ground-military",
    roles: "sergeant officer lieutenant major colonel commander",
    lines: {
      "A sergeant who brought the whole platoon home, against orders": "Leader",
      "A cashiered officer whom people still salute": "Leader",
      "A militia captain from a town that is no longer there": "Tactics",
    },
    best: ["determination", "eloquence", "endurance"],
    background: ["Sidearm", "First Aid", "Ground Vehicle"],
    training: ["Leader", "Tactics", "Combat Rifle", "Recon"],
    weapon: "Assault rifle",
  },
  {
    career: "ground-military",
    roles: "walker trooper marine mercenary soldier",
    lines: {
      "A combat walker pilot who feels small on foot": "Combat Walker",
      "A walker driver who talks to the machine, and swears it answers": "Combat Walker",
      "A heavy gunner with a gentle voice": "Heavy Weapons",
    },
    best: ["strength", "dexterity", "endurance"],
    background: ["Mechanical", "Pressure Suit", "Electronics"],
    training: ["Combat Walker", "Heavy Weapons", "Mechanical", "Tactics"],
    weapon: "Binary rifle",
  },
  {
    career: "ground-military",
    roles: "sapper demolitions saboteur explosives",
    lines: {
      "A sapper who sees every building as a sum": "Demolitions",
      "A demolitions expert with all ten fingers, and proud of it": "Demolitions",
      "A combat engineer who would rather build the bridge": "Mechanical",
    },
    best: ["dexterity", "intelligence", "determination"],
    background: ["Electronics", "Mechanical", "Swimming"],
    training: ["Demolitions", "Electronics", "Thrown Weapon", "Mechanical"],
    weapon: "Assault rifle",
  },
  {
    career: "ground-military",
    roles: "medic doctor surgeon nurse",
    lines: {
      "A field medic who runs toward the noise": "First Aid",
      "A combat medic, two exams short of being a doctor": "First Aid",
      "A stretcher-bearer who has never left anyone behind": "First Aid",
    },
    best: ["education", "determination", "endurance"],
    background: ["First Aid", "Sidearm", "Hover Vehicle"],
    training: ["Medical", "First Aid", "Sidearm", "Leader"],
    weapon: "Service pistol",
  },
  {
    career: "field-agent",
    roles: "infiltrator burglar thief safecracker",
    lines: {
      "An infiltrator who has never met a locked door": "Security Systems",
      "A burglar whom the government found cheaper to hire": "Stealth",
      "A security consultant who tests vaults uninvited": "Security Systems",
    },
    best: ["dexterity", "intelligence", "determination"],
    background: ["Electronics", "Sidearm", "Melee"],
    training: ["Security Systems", "Stealth", "Computer", "Disguise"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    roles: "spy impostor con swindler actor",
    lines: {
      "A deep-cover agent with five passports and no home": "Forgery",
      "A confidence artist on a very short official leash": "Psychology",
      "An impostor who liked the last identity better": "Disguise",
    },
    best: ["eloquence", "intelligence", "dexterity"],
    background: ["Sidearm", "Ground Vehicle", "Melee"],
    training: ["Disguise", "Psychology", "Forgery", "Streetwise"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    roles: "investigator detective journalist reporter",
    lines: {
      "A customs investigator who cannot be bought, though many have asked": "Information Gathering",
      "A detective working a case that was closed three years ago": "Streetwise",
      "A claims investigator who has seen every way to lose a starship": "Information Gathering",
    },
    best: ["intelligence", "determination", "eloquence"],
    background: ["Sidearm", "Ground Vehicle", "First Aid"],
    training: ["Information Gathering", "Interviewing", "Psychology", "Streetwise"],
    weapon: "Service pistol",
  },
  {
    career: "field-agent",
    roles: "hacker analyst programmer",
    lines: {
      "A data thief who read the wrong file to the end": "Computer",
      "A signals analyst let out of the basement at last": "Information Gathering",
      "A systems auditor with a key to everything": "Security Systems",
    },
    best: ["intelligence", "education", "dexterity"],
    background: ["Electronics", "Sidearm", "Hover Vehicle"],
    training: ["Computer", "Security Systems", "Information Gathering", "Forgery"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    roles: "interpreter linguist diplomat negotiator",
    lines: {
      "A consular interpreter who leaves things out on purpose": "Linguistics",
      "A cultural attaché with no interest in culture": "Bureaucracy",
      "A negotiator who is sent when the talks have already failed": "Psychology",
    },
    best: ["eloquence", "education", "intelligence"],
    background: ["Sidearm", "Ground Vehicle", "Riding"],
    training: ["Linguistics", "Psychology", "Bureaucracy", "Disguise"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    roles: "troubleshooter bodyguard marshal gunslinger assassin",
    lines: {
      "A corporate troubleshooter who takes the title literally": "Sidearm",
      "A bodyguard who lost one client, and will not lose another": "Melee",
      "A marshal with a warrant good on three worlds": "Sidearm",
    },
    best: ["dexterity", "strength", "determination"],
    background: ["Sidearm", "Melee", "Ground Vehicle"],
    training: ["Sidearm", "Melee", "Streetwise", "Stealth"],
    weapon: "Laser pistol",
  },
  {
    career: "ship-crew",
    roles: "pilot flyer",
    lines: {
      "A pilot who lands where the charts say nobody can": "Pilot",
      "A courier pilot with a record run and a suspended licence": "Pilot",
      "A lander pilot who is calm only at the controls": "Pilot",
    },
    best: ["dexterity", "determination", "intelligence"],
    background: ["Hover Vehicle", "Sidearm", "Pressure Suit"],
    training: ["Pilot", "Sensors", "Aircraft", "Communications"],
    weapon: "Service pistol",
  },
  {
    career: "ship-crew",
    roles: "engineer mechanic technician",
    lines: {
      "A ship's engineer who can hear a drive going wrong": "Ship Drive Engineering",
      "A drive engineer who once got home on parts from the galley": "Mechanical",
      "A chief engineer who trusts machines more than captains": "Ship Drive Engineering",
    },
    best: ["intelligence", "education", "endurance"],
    background: ["Mechanical", "Electronics", "Melee"],
    training: ["Ship Drive Engineering", "Mechanical", "Electronics", "Computer"],
    weapon: "Service pistol",
  },
  {
    career: "ship-crew",
    roles: "trader merchant purser broker smuggler",
    lines: {
      "A free trader one good cargo away from solvency": "Trader",
      "A purser whose manifests are works of fiction": "Forgery",
      "A cargo broker who knows a price on every world": "Appraisal",
    },
    best: ["eloquence", "intelligence", "determination"],
    background: ["Sidearm", "Ground Vehicle", "Melee"],
    training: ["Bargaining", "Trader", "Streetwise", "Sidearm"],
    weapon: "Light pistol",
  },
  {
    career: "ship-crew",
    roles: "gunner drone",
    lines: {
      "A ship's gunner from a war that officially never happened": "Gunner",
      "A drone operator who has died forty times by proxy": "Remote Pilot",
      "A picket gunner who saw something out past the last beacon": "Sensors",
    },
    best: ["dexterity", "intelligence", "determination"],
    background: ["Sidearm", "Electronics", "Pressure Suit"],
    training: ["Gunner", "Remote Pilot", "Sensors", "Sidearm"],
    weapon: "Laser pistol",
  },
  {
    career: "ship-crew",
    roles: "salvage salvager prospector miner rigger belter",
    lines: {
      "A salvage hand who is at home in dead ships": "Mechanical",
      "A belt prospector with one claim left to prove": "Prospecting",
      "A rescue rigger with more hours outside than in": "Pressure Suit",
    },
    best: ["endurance", "strength", "dexterity"],
    background: ["Pressure Suit", "Mechanical", "First Aid"],
    training: ["Pressure Suit", "Mechanical", "Sensors", "Electronics"],
    weapon: "Service pistol",
  },
];

/** The kinds of hero that a concept describes, whether it is one of their lines or a player's own words. */
export function conceptsIn(text: string | undefined): Concept[] {
  if (text === undefined) return [];
  const quoted = CONCEPTS.filter(({ lines }) => Object.hasOwn(lines, text));
  if (quoted.length > 0) return quoted;
  // The first role named is the hero's own: "a medic who hates officers".
  for (const word of text.toLowerCase().split(/[^a-z]+/)) {
    const named = CONCEPTS.filter(({ roles }) => roles.split(" ").includes(word));
    if (named.length > 0) return named;
  }
  return [];
}
