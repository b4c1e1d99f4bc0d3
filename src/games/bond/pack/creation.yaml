ranks:
  title: Ranks
  text: Rank sets the points that a character is bought with. Points left over are lost.
  origin: published
  list:
    rookie: { title: Rookie, points: 3000 }
    agent: { title: Agent, points: 6000 }
    # YAML reads a bare 00 as the number 0.
    "00": { title: 00 Agent, points: 9000, aliases: ["0", 00 Agent, Double O, Double Oh, OO] }

characteristics:
  title: Characteristics
  text: Strength, Dexterity, Willpower, Perception and Intelligence all lie in one range. Non-player characters may go lower.
  origin: published
  least: 6
  most: 15
  leastForNpc: 1

characteristicCosts:
  title: Cost of a characteristic
  text: The whole price of each score.
  origin: reported
  total: { 5: 0, 6: 100, 7: 200, 8: 300, 9: 400, 10: 500, 11: 600, 12: 800, 13: 1000, 14: 1200, 15: 1400 }

build:
  title: Height and weight
  text: >-
    These are two purchases. The more ordinary each is, the more it costs and the less it is remembered. The columns
    give the top of every row but the last, and any character may use either pair. The end rows are only reported.
  origin: published
  rows:
    - { cost: 30, fame: 50 }
    - { cost: 80, fame: 20 }
    - { cost: 120, fame: 10 }
    - { cost: 160, fame: 5 }
    - { cost: 200, fame: 0 }
    - { cost: 160, fame: 5 }
    - { cost: 120, fame: 10 }
    - { cost: 80, fame: 20 }
    - { cost: 30, fame: 50 }
  male:
    inches: [63, 65, 67, 69, 71, 73, 75, 77]
    pounds: [134, 149, 164, 179, 194, 209, 224, 239]
  female:
    inches: [59, 61, 63, 65, 67, 69, 71, 73]
    pounds: [104, 114, 119, 124, 134, 149, 174, 189]

proportion:
  title: Height against weight
  text: How far apart the rows of height and weight may be.
  origin: reported
  rowsApart: 2

appearances:
  title: Appearance
  text: >-
    A face that nobody remembers is the dearest. Looks also modify Seduction. The two extremes and the Seduction figures
    are only reported.
  origin: published
  list:
    Plain: { cost: 120, fame: 20, seduction: -3, origin: reported }
    Normal: { cost: 200, fame: 0, seduction: -1 }
    Good Looking: { cost: 160, fame: 10, seduction: 0 }
    Attractive: { cost: 120, fame: 20, seduction: 1 }
    Striking: { cost: 80, fame: 35, seduction: 2 }
    Sensational: { cost: 30, fame: 50, seduction: 4, origin: reported }

limits:
  title: Carrying, stamina and running
  text: >-
    Strength sets the load, and Willpower the time spent awake or running. Past a limit, every roll is harder until the
    character rests.
  origin: reported
  ease: -3
  rows:
    - { upTo: 5, carryLb: 100, staminaHours: 24, runMinutes: 10 }
    - { upTo: 10, carryLb: 150, staminaHours: 28, runMinutes: 25 }
    - { upTo: 13, carryLb: 210, staminaHours: 30, runMinutes: 40 }
    - { upTo: 14, carryLb: 280, staminaHours: 33, runMinutes: 55 }
    - { carryLb: 350, staminaHours: 36, runMinutes: 60 }

speed:
  title: Speed
  text: Read from the sum of Dexterity and Perception.
  origin: reported
  rows: [{ upTo: 7, speed: 0 }, { upTo: 15, speed: 1 }, { upTo: 23, speed: 2 }, { speed: 3 }]

damageClass:
  title: Hand-to-hand damage
  text: Read from Strength.
  origin: reported
  rows: [{ upTo: 8, damageClass: A }, { upTo: 13, damageClass: B }, { damageClass: C }]
