reaction:
  title: Reaction
  text: >-
    A Charisma roll settles how someone takes to an agent. The attitude is kept, and moves the Ease Factor of later
    persuasion. Attitudes and the worth of a Local Customs roll are listed from the best Quality down to a failure.
  origin: reported
  attitudes:
    - { name: Helpful, persuasion: 3 }
    - { name: Friendly, persuasion: 1 }
    - { name: Neutral, persuasion: 0 }
    - { name: Unfriendly, persuasion: -3 }
    - { name: Opposed, persuasion: -4 }
  localCustoms: [3, 2, 1, 0, -1]
  conditions:
    Suitable dress: { ease: 1 }
    Fluent speech: { ease: 1, group: speech }
    Poor speech: { ease: -1, group: speech }
    Bad manners: { ease: -1 }
    Enemy organisation: { ease: -6 }

persuasion:
  title: Persuasion
  text: The Quality of a Charisma roll is read against the listener's Willpower. A failure never persuades.
  origin: reported
  byWillpower:
    - { upTo: 5, answers: ["yes", "yes", "yes", perhaps] }
    - { upTo: 8, answers: ["yes", "yes", perhaps, "no"] }
    - { upTo: 11, answers: ["yes", perhaps, perhaps, "no"] }
    - { upTo: 13, answers: [perhaps, perhaps, perhaps, "no"] }
    - { upTo: 14, answers: [perhaps, perhaps, "no", "no"] }
    - { upTo: 15, answers: [perhaps, "no", "no", "no"] }

interrogation:
  title: Interrogation
  text: >-
    The roll is secret. Its Quality is read against the subject's Willpower, and the result says how much is learned.
    A failure yields false information. Each session without sleep is easier than the last, as is a worn-out subject.
  origin: reported
  perRepeat: 1
  exhausted: 2
  byWillpower:
    - { upTo: 5, countsAs: [1, 1, 2, 2, 3] }
    - { upTo: 8, countsAs: [1, 2, 2, 3, 4] }
    - { upTo: 11, countsAs: [2, 2, 3, 4, failure] }
    - { upTo: 13, countsAs: [3, 4, failure, failure, failure] }
    - { upTo: 14, countsAs: [3, 4, failure, failure, failure] }
    - { upTo: 15, countsAs: [3, failure, failure, failure, failure] }

torture:
  title: Torture
  text: It is read against Willpower as an interrogation is. A poor roll, or a failure, wounds the subject.
  origin: reported
  woundsFrom: 4
  wound: medium

seduction:
  title: Seduction
  text: >-
    Each stage is a roll, which the other person may resist with Willpower. A stage that fails or is resisted is a
    setback, and every roll is harder after a failed attempt. Passing every stage earns a new and easier Reaction roll.
  origin: reported
  stages:
    - { name: A glance, ease: 10 }
    - { name: An introduction, ease: 9 }
    - { name: Conversation, ease: 8 }
    - { name: Dinner, ease: 6 }
    - { name: An understanding, ease: 4 }
  attraction: 2
  connoisseur: 1
  afterSetback: -2
  newReaction: 5

setbacks:
  title: Setbacks in a seduction
  text: After a setback the stage is tried again, as hard as after a failed attempt. So many setbacks end the attempt.
  origin: default
  most: 2
