# yaml-language-server: $schema=../dist/schemas/character.schema.json
# Played by the rules of Classified, with one mission behind him. Setpiece wrote the history.
game: bond
rules: classified
name: Idris Vane
concept: A hotel thief who opened the wrong minister's safe
rank: rookie
sex: male
characteristics: { STR: 6, DEX: 9, WIL: 9, PER: 6, INT: 8 }
height: 5'10"
weight: 12 st 2 lb
appearance: Normal
skills:
  Driving: 3
  Fire Combat: 4
  Lockpicking: 9
  Pickpocket: 5
  Stealth: 8
profession:
  name: Criminal
  years: 2
  fields: [Rare Collectibles, Mechanical Engineering]
ability: Electronics
gear: [Lockpicks, Pocket Torch]
history:
  - at: "2027-01-05T07:53:34.816Z"
    text: "Idris Vane, after a success: 875 experience, 3 Reputation and 1 Hero Point"
    events:
      - { type: begin, accepted: c5f23f756 }
      - { type: experience, points: 875, reason: "Mission: success" }
      - { type: mission-ended, outcome: success }
      - { type: fame, points: 3, reason: "Mission: success" }
      - { type: hero-points, points: 1 }
  - at: "2027-01-05T07:53:34.912Z"
    text: Idris Vane raised Stealth to 9 for 270 experience
    events:
      - { type: skill, name: Stealth, price: 270 }
