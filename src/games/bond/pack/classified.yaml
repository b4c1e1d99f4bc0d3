extends: bond
id: classified
base: classified
title: Classified
origin: reported

words:
  primaryChance: Base Chance
  easeFactor: Difficulty Factor
  points: Creation Points
  fame: Reputation
  damageClass: Damage Rank
  survivalPoint: Villain Point
  qualities: [Superb, Great, Good, Fair, Failure]
primaryChance: { title: Base Chance }
ease: { title: Difficulty Factor }
heroPoints:
  start: { "00": null, special-agent: 9 }

ranks:
  list:
    rookie: { points: 300 }
    agent: { points: 600 }
    "00": null
    special-agent: { title: Special Agent, points: 900 }
characteristics:
  least: 5
characteristicCosts:
  total: { 6: 10, 7: 20, 8: 30, 9: 40, 10: 50, 11: 60, 12: 80, 13: 100, 14: 120, 15: 140 }
build:
  text: >-
    These are two purchases. The more ordinary each is, the more it costs and the less it is remembered. The columns
    give the top of every row but the last, and any character may use either pair.
  rows:
    - { cost: 4, fame: 40 }
    - { cost: 8, fame: 20 }
    - { cost: 12, fame: 10 }
    - { cost: 16, fame: 5 }
    - { cost: 20, fame: 0 }
    - { cost: 16, fame: 5 }
    - { cost: 12, fame: 10 }
    - { cost: 8, fame: 20 }
    - { cost: 4, fame: 40 }
proportion:
  rowsApart: 8
appearances:
  text: A face that nobody remembers is the dearest. Looks also modify Seduction.
  list:
    Ugly: { cost: 12, fame: 20, seduction: -3 }
    Plain: { cost: 16, fame: 10, seduction: -2 }
    Normal: { cost: 20 }
    Good Looking: { cost: 16 }
    Attractive: { cost: 12 }
    Striking: null
    Sensational: null
    Stunning: { cost: 8, fame: 35, seduction: 2 }
    Gorgeous: { cost: 4, fame: 50, seduction: 4 }

skills:
  list:
    Language: { formula: [Intelligence], subjects: true, uncapped: true }
skillCosts: { skill: 10, level: 2 }
abilities:
  forAll: [Connoisseur, First Aid, Native Language]
  pickOne:
    [
      Boating,
      Cryptography,
      Demolitions,
      Disguise,
      Diving,
      Electronics,
      Gambling,
      Language,
      Mountaineering,
      Pickpocket,
      Piloting,
      Riding,
      Science,
    ]

weaknesses:
  list:
    Attraction: { points: 10 }
    Close Personal Tie: { points: 10 }
    Dependence on Alcohol: { points: 8 }
    Dependence on Drugs: { points: 13 }
    Fear of Enclosed Spaces: { points: 5 }
    Fear of Heights: { points: 5 }
    Fear of Open Spaces: { points: 5 }
    Fear of Snakes: { points: 8 }
    Fear of Spiders: { points: 8 }
    Fear of Something Else: { points: 5 }
    Gambling: { points: 10 }
    Greed: { points: 10 }
    Sadism: { points: 10 }
    Superstition: { points: 8 }
years: { points: 2 }
professions:
  list:
    Thief: null
    Criminal:
      aliases: [Thief]
      once: a criminal
      skills:
        [
          Charisma,
          Disguise,
          Gambling,
          Hand-to-Hand Combat,
          Lockpicking and Safecracking,
          Mountaineering,
          Seduction,
          Sixth Sense,
          Stealth,
        ]
      fields: [Computers, Fine Arts, Jewelry, Law, Mechanical Engineering, Rare Collectibles]

awards:
  byRank:
    rookie: { success: 875, failure: 0 }
    "00": null
    special-agent: { success: 1500, partial: 1000, failure: 625 }
promotion:
  from: { "00": null, special-agent: 251 }
fame:
  title: Reputation
  promotion: { "00": null, special-agent: 20 }

gadgets:
  origin: default
  list:
    Buttonhole Camera:
      helps: { rolls: [Perception], when: studying the prints }

draw: { die: 100, multiplier: 20 }

bidding:
  text: >-
    Each round the sides underbid each other. The lowest bidder chooses who goes first, and each side manoeuvres at its
    own last bid. That the pursuer opens, and that a pass ends the bidding, is Setpiece's own.
  ownBid: true
