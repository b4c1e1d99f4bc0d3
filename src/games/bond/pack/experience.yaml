awards:
  title: The end of a mission
  text: Experience comes by rank and outcome, and the GM may add or take away. Word of any mission gets about.
  origin: reported
  byRank:
    rookie: { success: 750, partial: 375, failure: 93 }
    agent: { success: 1000, partial: 500, failure: 125 }
    "00": { success: 2000, partial: 1000, failure: 250 }
  fame: 3
  heroPoints: { success: 1, partial: 0, failure: 0 }

advancement:
  title: Spending experience
  text: >-
    A level or a score is priced by its new value. Each skill and characteristic rises once between missions, and
    learning a skill counts as its rise. Experience also buys back obscurity, a point at a time.
  origin: reported
  skill: 100
  perLevel: 30
  perScore: 150
  fame: 100

requisitions:
  title: Requisitions
  text: Q Branch lends equipment for experience, and wants it back when the next mission ends.
  origin: reported
  personal: 200
  large: 500
  modified: 700
  modification: 50

promotion:
  title: Promotion
  text: A rank is reached when characteristics and skill levels add up to its figure. Rank never falls.
  origin: published
  from: { agent: 125, "00": 251 }

fame:
  title: Fame
  text: It starts from build, looks and past, and grows with missions, kills, visible scars and the top rank.
  origin: reported
  kill: 5
  killByRole: { henchman: 10, mastermind: 15 }
  scar: 20
  promotion: { "00": 20 }

recognition:
  title: Being recognised
  text: >-
    An observer rolls Perception in secret, and its Quality is read against the agent's renown. The Quality of a
    Disguise modifies the roll.
  origin: reported
  rows:
    - { upTo: 50, known: [perhaps, "no", "no", "no", "no"] }
    - { upTo: 100, known: ["yes", perhaps, perhaps, "no", "no"] }
    - { upTo: 150, known: ["yes", "yes", perhaps, perhaps, "no"] }
    - { known: ["yes", "yes", "yes", perhaps, "no"] }
  disguise: [-5, -3, -1, 0, 2]
