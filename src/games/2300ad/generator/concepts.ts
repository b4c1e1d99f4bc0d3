import type { Characteristic } from "../characteristics.ts";

/** A kind of hero. Its lists are wishes, in order: whatever a pack lacks or a draft rules out is passed over. */
export interface Concept {
  readonly career: string;
  readonly lines: readonly string[];
  readonly best: readonly Characteristic[];
  readonly background: readonly string[];
  readonly training: readonly string[];
  readonly weapon: string;
}

export const CONCEPTS: readonly Concept[] = [
  {
    career: "ground-military",
    lines: [
      "A scout who has walked more of the frontier than the maps show",
      "A pathfinder who is always first off the lander",
      "A long-range scout, listed as missing twice",
    ],
    best: ["endurance", "dexterity", "intelligence"],
    background: ["Survival", "Hover Vehicle", "First Aid"],
    training: ["Recon", "Tracking", "Combat Rifle", "Survival"],
    weapon: "Gauss rifle",
  },
  {
    career: "ground-military",
    lines: [
      "A marksman who remembers every shot",
      "A colonial sharpshooter, raised keeping predators off the herd",
      "A sniper who was told to wait, and is done waiting",
    ],
    best: ["dexterity", "determination", "endurance"],
    background: ["Survival", "Combat Rifle", "Riding"],
    training: ["Combat Rifle", "Recon", "Hunting", "Forward Observer"],
    weapon: "Hunting rifle",
  },
  {
    career: "ground-military",
    lines: [
      "A sergeant who brought the whole platoon home, against orders",
      "A cashiered officer whom people still salute",
      "A militia captain from a town that is no longer there",
    ],
    best: ["determination", "eloquence", "endurance"],
    background: ["Sidearm", "First Aid", "Ground Vehicle"],
    training: ["Leader", "Tactics", "Combat Rifle", "Recon"],
    weapon: "Assault rifle",
  },
  {
    career: "ground-military",
    lines: [
      "A combat walker pilot who feels small on foot",
      "A walker driver who talks to the machine, and swears it answers",
      "A heavy gunner with a gentle voice",
    ],
    best: ["strength", "dexterity", "endurance"],
    background: ["Mechanical", "Pressure Suit", "Electronics"],
    training: ["Combat Walker", "Heavy Weapons", "Mechanical", "Tactics"],
    weapon: "Binary rifle",
  },
  {
    career: "ground-military",
    lines: [
      "A sapper who sees every building as a sum",
      "A demolitions expert with all ten fingers, and proud of it",
      "A combat engineer who would rather build the bridge",
    ],
    best: ["dexterity", "intelligence", "determination"],
    background: ["Electronics", "Mechanical", "Swimming"],
    training: ["Demolitions", "Electronics", "Thrown Weapon", "Mechanical"],
    weapon: "Assault rifle",
  },
  {
    career: "ground-military",
    lines: [
      "A field medic who runs toward the noise",
      "A combat medic, two exams short of being a doctor",
      "A stretcher-bearer who has never left anyone behind",
    ],
    best: ["education", "determination", "endurance"],
    background: ["First Aid", "Sidearm", "Hover Vehicle"],
    training: ["Medical", "First Aid", "Sidearm", "Leader"],
    weapon: "Service pistol",
  },
  {
    career: "field-agent",
    lines: [
      "An infiltrator who has never met a locked door",
      "A burglar whom the government found cheaper to hire",
      "A security consultant who tests vaults uninvited",
    ],
    best: ["dexterity", "intelligence", "determination"],
    background: ["Electronics", "Sidearm", "Melee"],
    training: ["Security Systems", "Stealth", "Computer", "Disguise"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    lines: [
      "A deep-cover agent with five passports and no home",
      "A confidence artist on a very short official leash",
      "An impostor who liked the last identity better",
    ],
    best: ["eloquence", "intelligence", "dexterity"],
    background: ["Sidearm", "Ground Vehicle", "Melee"],
    training: ["Disguise", "Psychology", "Forgery", "Streetwise"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    lines: [
      "A customs investigator who cannot be bought, though many have asked",
      "A detective working a case that was closed three years ago",
      "A claims investigator who has seen every way to lose a starship",
    ],
    best: ["intelligence", "determination", "eloquence"],
    background: ["Sidearm", "Ground Vehicle", "First Aid"],
    training: ["Information Gathering", "Interviewing", "Psychology", "Streetwise"],
    weapon: "Service pistol",
  },
  {
    career: "field-agent",
    lines: [
      "A data thief who read the wrong file to the end",
      "A signals analyst let out of the basement at last",
      "A systems auditor with a key to everything",
    ],
    best: ["intelligence", "education", "dexterity"],
    background: ["Electronics", "Sidearm", "Hover Vehicle"],
    training: ["Computer", "Security Systems", "Information Gathering", "Forgery"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    lines: [
      "A consular interpreter who leaves things out on purpose",
      "A cultural attaché with no interest in culture",
      "A negotiator who is sent when the talks have already failed",
    ],
    best: ["eloquence", "education", "intelligence"],
    background: ["Sidearm", "Ground Vehicle", "Riding"],
    training: ["Linguistics", "Psychology", "Bureaucracy", "Disguise"],
    weapon: "Light pistol",
  },
  {
    career: "field-agent",
    lines: [
      "A corporate troubleshooter who takes the title literally",
      "A bodyguard who lost one client, and will not lose another",
      "A marshal with a warrant good on three worlds",
    ],
    best: ["dexterity", "strength", "determination"],
    background: ["Sidearm", "Melee", "Ground Vehicle"],
    training: ["Sidearm", "Melee", "Streetwise", "Stealth"],
    weapon: "Laser pistol",
  },
  {
    career: "ship-crew",
    lines: [
      "A pilot who lands where the charts say nobody can",
      "A courier pilot with a record run and a suspended licence",
      "A lander pilot who is calm only at the controls",
    ],
    best: ["dexterity", "determination", "intelligence"],
    background: ["Hover Vehicle", "Sidearm", "Pressure Suit"],
    training: ["Pilot", "Sensors", "Aircraft", "Communications"],
    weapon: "Service pistol",
  },
  {
    career: "ship-crew",
    lines: [
      "A ship's engineer who can hear a drive going wrong",
      "A drive engineer who once got home on parts from the galley",
      "A chief engineer who trusts machines more than captains",
    ],
    best: ["intelligence", "education", "endurance"],
    background: ["Mechanical", "Electronics", "Melee"],
    training: ["Ship Drive Engineering", "Mechanical", "Electronics", "Computer"],
    weapon: "Service pistol",
  },
  {
    career: "ship-crew",
    lines: [
      "A free trader one good cargo away from solvency",
      "A purser whose manifests are works of fiction",
      "A cargo broker who knows a price on every world",
    ],
    best: ["eloquence", "intelligence", "determination"],
    background: ["Sidearm", "Ground Vehicle", "Melee"],
    training: ["Bargaining", "Trader", "Streetwise", "Sidearm"],
    weapon: "Light pistol",
  },
  {
    career: "ship-crew",
    lines: [
      "A ship's gunner from a war that officially never happened",
      "A drone operator who has died forty times by proxy",
      "A picket gunner who saw something out past the last beacon",
    ],
    best: ["dexterity", "intelligence", "determination"],
    background: ["Sidearm", "Electronics", "Pressure Suit"],
    training: ["Gunner", "Remote Pilot", "Sensors", "Sidearm"],
    weapon: "Laser pistol",
  },
  {
    career: "ship-crew",
    lines: [
      "A salvage hand who is at home in dead ships",
      "A belt prospector with one claim left to prove",
      "A rescue rigger with more hours outside than in",
    ],
    best: ["endurance", "strength", "dexterity"],
    background: ["Pressure Suit", "Mechanical", "First Aid"],
    training: ["Pressure Suit", "Prospecting", "Mechanical", "Sensors"],
    weapon: "Service pistol",
  },
];
