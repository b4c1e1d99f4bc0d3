# yaml-language-server: $schema=../dist/schemas/character.schema.json
# An opponent for James Bond 007. With npc, there is no budget to meet.
game: bond
npc: true
name: Casino doorman
characteristics: { STR: 11, DEX: 7, WIL: 7, PER: 6, INT: 5 }
skills: { Hand-to-Hand: 6, Fire Combat: 3 }
gear: [Walther PPK]
