import type { Guide } from "../../rules/guide.ts";
import { type BondPack, PACKS } from "./pack.ts";
import { CHARACTERISTICS } from "./terms.ts";

const TERMS = [
  "primaryChance",
  "easeFactor",
  "successChance",
  "points",
  "fame",
  "damageClass",
  "heroPoint",
  "survivalPoint",
] as const;

export function guideTo(pack: BondPack): Guide {
  const { words } = pack;
  const usual = PACKS.bond().words;
  const { qualities } = words;
  const skills = Object.keys(pack.skills.list);
  const rolls = [...CHARACTERISTICS, ...skills];
  const rows = pack.build.rows.map((_, row) => `Row ${row + 1}`);
  return {
    chapters: [
      { title: "Rolling", from: "words" },
      { title: "Making an agent", from: "ranks" },
      { title: "Skills and background", from: "skills" },
      { title: "Between missions", from: "awards" },
      { title: "Equipment", from: "gadgets" },
      { title: "Combat", from: "damage" },
      { title: "Chases", from: "chaseRange" },
      { title: "People", from: "reaction" },
      { title: "The casino", from: "casino" },
    ],
    mostUsed: [
      ...["primaryChance", "ease", "quality", "skills", "heroPoints", "untrained", "damage", "weapons", "woundPenalty"],
      ...["fireRanges", "fireModifiers", "handToHand", "accumulation", "pain", "stun", "results", "resisting"],
      ...["reaction", "persuasion", "bidding", "manoeuvres", "garage", "awards", "advancement", "recognition"],
    ],
    additions: {
      skill: ["skills", "list"],
      weakness: ["weaknesses", "list"],
      profession: ["professions", "list"],
      weapon: ["weapons", "list"],
      armour: ["bodyArmour", "list"],
      vehicle: ["garage", "vehicles"],
      gadget: ["gadgets", "list"],
    },
    labels: {
      ...Object.fromEntries(TERMS.map((term) => [`words.${term}`, usual[term]])),
      fame: words.fame,
      damageClass: words.damageClass,
      points: words.points,
      heroPoints: `${words.heroPoint}s`,
      survivalPoints: `${words.survivalPoint}s`,
      text: "Description",
      least: "Lowest",
      most: "Highest",
      leastForNpc: "Lowest for a non-player",
      carryLb: "Carries, lb",
      staminaHours: "Stamina, hours",
      runMinutes: "Runs, minutes",
      close: "Close, ft",
      long: "Long, ft",
      "fireRanges.close": "Close",
      "fireRanges.long": "Long",
      "accumulation.had": "Wound carried, against the new one",
      "characteristicCosts.total": "Price of each score",
      "quality.share": "The unit is one part in",
      "quality.goodUpTo": `${qualities[2]} ends by`,
      "quality.multiples": "Units that end each",
      "results.information": "Information, %",
      "results.time": "Time, ×",
      "heroPoints.start": "At the start",
      "promotion.from": "Total needed",
      "professions.once": "Once",
      "motorPool.remarks": "What Q says",
      "skills.minutes": "Minutes",
      "skills.subjects": "One for each subject",
      "weaknesses.begins": "Its name begins",
      "bodyArmour.steps": `Steps off the ${words.damageClass}`,
      "combatRound.tieDie": "Die for ties",
      "draw.multiplier": "Every modifier ×",
      "fireModifiers.calledLevels": "Wound levels for a called shot",
      "combatReadings.pinTurns": "Turns lost to a pin",
      "combatReadings.clearingRounds": "Rounds to clear a jam",
      "weaknessChecks.most": "At most",
      "setbacks.most": "At most",
      "years.most": "Years at most",
      "years.age": "Age with no years",
      "skillCosts.skill": "A new skill",
      "advancement.skill": "A new skill",
      "advancement.perLevel": "A level: its new value ×",
      "advancement.perScore": "A score: its new value ×",
      "advancement.fame": `A point less ${words.fame}`,
      "levelCap.overCharacteristic": "Over the characteristic by",
      "fireRanges.pointBlankFeet": "Point-blank, ft",
      "bidding.ownBid": "Each side rolls at its own bid",
      byWillpower: "By Willpower",
      cruise: "Cruise, mph",
      top: "Top, mph",
      "gadgets.helps": "Helps rolls",
    },
    headings: {
      "words.qualities": ["Quality 1", "Quality 2", "Quality 3", "Quality 4", "Failure"],
      ...Object.fromEntries(
        [
          ...["quality.multiples", "results.time", "results.information", "recognition.known", "recognition.disguise"],
          ...["damage.chart", "manoeuvreEffects.steps", "reaction.localCustoms", "persuasion.answers"],
          ...["interrogation.countsAs", "casino.hands"],
        ].map((key) => [key, qualities]),
      ),
      long: ["Long from, ft", "Long to, ft"],
      "build.rows": rows,
      "build.inches": rows,
      "build.pounds": rows,
      "blasts.chart": pack.blasts.feet.map((feet) => `${feet} ft`),
      "chaseFire.feet": pack.chaseRange.names,
      "opponents.scores": CHARACTERISTICS,
    },
    names: {
      formula: rolls,
      rolls,
      skill: skills,
      skills,
      free: skills,
      neverEarnedBy: skills,
      kind: Object.keys(pack.garage.kinds),
    },
    words: Object.fromEntries(
      TERMS.filter((term) => words[term] !== usual[term]).map((term) => [usual[term], words[term]]),
    ),
  };
}
