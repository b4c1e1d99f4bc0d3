id: bond
game: bond
title: James Bond 007
base: bond

words:
  title: Vocabulary
  text: What these rules call things. Files and JSON keep the same keys whatever the words.
  origin: published
  primaryChance: Primary Chance
  easeFactor: Ease Factor
  successChance: Success Chance
  points: Generation Points
  fame: Fame
  damageClass: Damage Class
  heroPoint: Hero Point
  survivalPoint: Survival Point
  qualities: [Excellent, Very Good, Good, Acceptable, Failure]

primaryChance:
  title: Primary Chance
  text: A skill's formula, rounded down, plus its level, up to a ceiling. A characteristic rolled alone is its own chance.
  origin: published
  most: 30

ease:
  title: Ease Factor
  text: >-
    Multiply the chance by the ease of the task, and round down. Modifiers are steps on a ladder: add them all, move
    once, and stop at either end.
  origin: published
  ladder: [0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  start: 5

quality:
  title: Quality
  text: >-
    Roll d100, and succeed on the chance or less. The top face always fails. A share of the chance, rounded up, is the
    unit, and multiples of it end the three better Qualities.
  origin: published
  share: 10
  multiples: [1, 2, 5]
  goodUpTo: 98

untrained:
  title: Without the skill
  text: Anyone may try a skill on its formula alone, and the task is harder.
  origin: reported
  ease: -3

woundPenalty:
  title: Acting while wounded
  text: A wound makes every roll harder, except the roll against its own pain.
  origin: reported
  light: -1
  medium: -2
  heavy: -3

results:
  title: Time and information
  text: >-
    The Quality multiplies the time that a task takes, and sets the percentage of the truth that it yields. What a
    Failure yields is false.
  origin: reported
  time: [0.25, 0.5, 1, 2, 3]
  information: [100, 90, 75, 50, 0]

resisting:
  title: Resisting
  text: To resist an action, roll with its Quality as the ease. One that failed is easy to resist.
  origin: published
  againstFailure: 10

heroPoints:
  title: Hero Points
  text: >-
    After a roll, each point improves the result by a step. On a secret roll they are pledged blind. The best Quality on
    the dice earns one, outside combat. A villain's points only worsen actions aimed at the villain. That a secret
    roll earns its point only once it is revealed is Setpiece's own.
  origin: reported
  start: { rookie: 3, agent: 6, "00": 9 }
  neverEarnedBy: [Fire Combat, Hand-to-Hand Combat]
