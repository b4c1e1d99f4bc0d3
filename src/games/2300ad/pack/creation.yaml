id: 2300ad
game: 2300ad
title: 2300AD
base: 2300ad

characteristics:
  title: Characteristics
  text: >-
    A hero has Strength, Dexterity, Endurance, Determination, Intelligence, Eloquence and Education. All seven are
    rolled, or all seven are bought with points.
  origin: published
  least: 1
  most: 20

pointBuy:
  title: Sharing out points
  text: Divide the points among the characteristics.
  origin: published
  points: 80

rolling:
  title: Rolling characteristics
  text: Throw the dice once for each characteristic. There is no total to meet.
  origin: published
  dice: 3
  sides: 6

background:
  title: Background skills
  text: >-
    Education, divided and rounded down, gives the levels that a hero picked up before any career. Place them freely
    among these skills, up to any cap.
  origin: published
  educationPerLevel: 4
  skills:
    - Combat Rifle
    - Electronics
    - First Aid
    - Ground Vehicle
    - Hover Vehicle
    - Mechanical
    - Melee
    - Pressure Suit
    - Prospecting
    - Riding
    - Sea Vehicle
    - Sidearm
    - Survival
    - Swimming
  caps: { First Aid: 2 }

training:
  title: Career points
  text: >-
    A career brings points to spend on skill levels. Its initial and primary skills are cheapest, its related skills
    cost more, and all others cost most.
  origin: published
  points: 6
  prices: { primary: 1, related: 2, other: 3 }

careers:
  title: Careers
  text: >-
    Pick one career. It grants its initial skills, and sets what each further level costs. The names of the three
    built-in careers are Setpiece's own.
  origin: published
  list:
    ground-military:
      title: Ground Military
      aliases: [Soldier, Military]
      initial: { Combat Rifle: 2, Demolitions: 0, Ground Vehicle: 1, Heavy Weapons: 1, Melee: 2, Survival: 0 }
      primary:
        [
          Combat Walker,
          Electronics,
          First Aid,
          Forward Observer,
          Hover Vehicle,
          Hunting,
          Leader,
          Mechanical,
          Pressure Suit,
          Prospecting,
          Recon,
          Riding,
          Sidearm,
          Swimming,
          Tactics,
          Thrown Weapon,
          Tracking,
        ]
      related: [Aircraft, Bureaucracy]
    field-agent:
      title: Field Agent
      aliases: [Agent]
      initial:
        {
          Bureaucracy: 0,
          Computer: 1,
          Forgery: 0,
          Information Gathering: 1,
          Melee: 1,
          Sidearm: 0,
          Stealth: 0,
          Streetwise: 1,
        }
      primary: [Disguise, Psychology, Security Systems]
      related:
        [
          Aircraft,
          Demolitions,
          Electronics,
          First Aid,
          Ground Vehicle,
          Hover Vehicle,
          Hunting,
          Imaging,
          Interviewing,
          Lighter-Than-Air Vehicle,
          Mechanical,
          Pressure Suit,
          Prospecting,
          Riding,
          Sea Vehicle,
          Survival,
          Swimming,
          Tracking,
          Writing,
        ]
    ship-crew:
      title: Ship Crew
      aliases: [Crew]
      initial: { Computer: 0, Melee: 1, Pilot: 0, Pressure Suit: 1, Ship Drive Engineering: 0, Survival: 0 }
      primary:
        [
          Communications,
          Electronics,
          First Aid,
          Gunner,
          Hunting,
          Mechanical,
          Prospecting,
          Remote Pilot,
          Riding,
          Sensors,
          Sidearm,
          Swimming,
          Tracking,
        ]
      related:
        [
          Aircraft,
          Appraisal,
          Bargaining,
          Combat Rifle,
          Disguise,
          Forgery,
          Security Systems,
          Stealth,
          Streetwise,
          Trader,
        ]

species:
  title: Species
  text: >-
    A species changes characteristics and mass after the budget and the limits have been checked. No characteristic
    falls below the lowest value.
  origin: default
  list:
    Human: {}

levels:
  title: Skill levels
  text: >-
    Background, initial and bought levels add up, with no top level. Level 0 is trained and adds nothing, which is far
    better than lacking the skill. The first level bought in a new skill is level 1.
  origin: default

finishing:
  title: Finishing a hero
  text: >-
    A hero is finished when every point and background level is spent, and the budgets do not mix. A cap on a
    background skill binds only background levels, and career points pay the career's price even for such a skill. A
    native language that is also the language of rule is one language.
  origin: default

skills:
  title: Skills
  text: Everything that a hero can learn. Pilot flies spacecraft, and is neither Aircraft nor Remote Pilot.
  origin: published
  list:
    Aircraft: { aliases: [Aircraft Pilot] }
    Anthropology: { origin: default }
    Appraisal: {}
    Astronomy: { origin: default }
    Bargaining: {}
    Biology: { origin: default }
    Bureaucracy: {}
    Chemistry: { origin: default }
    Combat Rifle: { aliases: [Combat Rifleman] }
    Combat Walker: {}
    Communications: {}
    Computer: {}
    Demolitions: {}
    Disguise: {}
    Electronics: { aliases: [Electronic] }
    First Aid: {}
    Forgery: {}
    Forward Observer: {}
    Geology: { origin: default }
    Ground Vehicle: {}
    Gunner: {}
    Heavy Weapons: {}
    History: { origin: default }
    Hover Vehicle: {}
    Hunting: {}
    Imaging: {}
    Information Gathering: {}
    Interviewing: {}
    Leader: {}
    Lighter-Than-Air Vehicle: { aliases: [LTA Vehicle] }
    Linguistics: {}
    Mechanical: {}
    Medical: {}
    Melee: {}
    Physics: { origin: default }
    Pilot: {}
    Pressure Suit: { aliases: [P-Suit] }
    Prospecting: {}
    Psychology: {}
    Recon: { aliases: [Reconnaissance] }
    Remote Pilot: {}
    Riding: {}
    Sea Vehicle: {}
    Security Systems: {}
    Sensors: {}
    Ship Drive Engineering: {}
    Sidearm: {}
    Stealth: {}
    Streetwise: {}
    Survival: {}
    Swimming: { aliases: [Swim] }
    Tactics: {}
    Theoretical Sciences: { origin: default }
    Thrown Weapon: {}
    Tracking: {}
    Trader: {}
    Writing: {}

languages:
  title: Languages
  text: A hero speaks a native language and the local language of rule. Each level of this skill brings more.
  origin: published
  skill: Linguistics
  perLevel: 1
