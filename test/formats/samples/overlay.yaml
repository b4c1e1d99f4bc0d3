extends: 2300ad
title: The far frontier
skills:
  list:
    Cartography: { aliases: [Mapping] }
species:
  list:
    Aslan: { origin: reported, characteristics: { strength: 4, endurance: 2, dexterity: -2 }, kg: 35 }
difficulties:
  list:
    Routine: { target: 7 }
