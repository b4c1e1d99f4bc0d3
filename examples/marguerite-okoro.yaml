# yaml-language-server: $schema=../dist/schemas/character.schema.json
# A rookie for James Bond 007. Try: setpiece task examples/marguerite-okoro.yaml driving --odds
game: bond
name: Marguerite Okoro
concept: A rally driver who carried one passenger too many across the border
motive: To learn who was in the back of the car
rank: rookie
sex: female
characteristics: { STR: 6, DEX: 11, WIL: 8, PER: 10, INT: 7 }
height: 170 cm
weight: 58 kg
appearance: Attractive
skills:
  Charisma: 3
  Driving: 9 # her reason for being here
  Evasion: 3
  Fire Combat: 5
  Sixth Sense: 4
  Stealth: 6
weaknesses: [Greed]
gear: [Walther PPK, Binoculars]
