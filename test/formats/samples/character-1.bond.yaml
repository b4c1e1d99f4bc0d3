# yaml-language-server: $schema=../../../dist/schemas/character.schema.json
format: 1
game: bond
name: Ida Marsh
concept: A commando who finds peacetime hard to follow
motive: To look after the families of a patrol that never came back
ties:
  - Salma Ghali, an arms dealer in Vienna, who sends a hamper every Christmas
  - Brett Farrow, an old flame, now married to a banker in Geneva
rank: rookie
sex: female
characteristics:
  Strength: 9
  Dexterity: 8
  Willpower: 7
  Perception: 6
  Intelligence: 9
height: 5'6"
weight: 157 lb
appearance: Normal
skills:
  Charisma: 6
  Demolitions: 5
  Driving: 4
  Evasion: 9
  Fire Combat: 8
  Hand-to-Hand Combat: 9
  Stealth: 5
weaknesses:
  - Close Personal Tie
  - Dependence on Alcohol
profession:
  name: Military
  years: 2
  fields: [ Military Science, Mechanical Engineering ]
gear:
  - Browning Hi-Power
  - Field Radio
  - Hip Flask
history:
  - at: "2027-01-05T09:54:50.552Z"
    text: "Ida Marsh, after a success: 750 experience, 3 Fame and 1 Hero Point"
    events:
      - { type: begin, accepted: c07a6a484, bill: { budget: 3215, spent: 3200 } }
      - { type: experience, points: 750, reason: "Mission: success" }
      - { type: mission-ended, outcome: success }
      - { type: fame, points: 3, reason: "Mission: success" }
      - { type: hero-points, points: 1 }
  - at: "2027-01-05T09:54:50.643Z"
    text: Ida Marsh raised Driving to 5 for 150 experience
    events:
      - { type: skill, name: Driving, price: 150 }
  - at: "2027-01-05T09:54:50.737Z"
    text: "Ida Marsh rolled Driving: 50 against 60, Acceptable (Quality 4)"
    events: []
  - at: "2027-01-05T09:54:50.829Z"
    text: "Ida Marsh was hurt: a light wound"
    events:
      - { type: wound, wound: light }
