# yaml-language-server: $schema=../dist/schemas/character.schema.json
# A rookie under the rules of Classified, which adds an ability of the player's choice.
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
