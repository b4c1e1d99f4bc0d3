# yaml-language-server: $schema=../dist/schemas/character.schema.json
# An extra for 2300AD. With npc, there is no budget to meet, and only what matters need be written.
game: 2300ad
npc: true
name: Dock guard
characteristics: { STR: 12 }
training: { Sidearm: 1, Melee: 2 }
gear: [Light pistol, Breastplate]
