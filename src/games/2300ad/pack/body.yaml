mass:
  title: Mass
  text: A base weight, and more for each point of Strength.
  origin: published
  baseKg: 50
  kgPerStrength: 3

consciousness:
  title: Consciousness Level
  text: Mass, divided and rounded down. A hero is knocked out when Shock and Stun together reach it.
  origin: published
  kgPerLevel: 20

life:
  title: Life Level
  text: Mass, divided and rounded down. A hero dies when Shock alone reaches it.
  origin: published
  kgPerLevel: 10

cool:
  title: Coolness Under Fire
  text: How well a hero keeps their head in a fight. Every hero starts with the same.
  origin: published
  level: 6

carrying:
  title: Carrying
  text: Strength sets the load that a hero carries without effect. With any more they are encumbered.
  origin: published
  kgPerStrength: 4

load:
  title: Load
  text: >-
    Everything carried or worn counts, and nothing stowed. A load exactly at the limit does not encumber.
  origin: default

initiative:
  title: Initiative Level
  text: Coolness Under Fire, less a penalty if encumbered, less that of each piece of armour worn.
  origin: published
  encumberedPenalty: 2

slowest:
  title: The lowest Initiative
  text: However they are loaded and armoured, a hero's Initiative Level falls no lower than this.
  origin: default
  initiative: 1

unarmed:
  title: Unarmed damage
  text: >-
    The Damage Potential Value (DPV) of a bare-handed blow is Strength plus this skill, divided, and rounded down to
    a tenth.
  origin: published
  skill: Melee
  divisor: 30
  leastDpv: 0.1
