# yaml-language-server: $schema=../dist/schemas/character.schema.json
# A hero for 2300AD. Try: setpiece task examples/anouk-reyes.yaml computer --difficulty difficult
game: 2300ad
name: Anouk Reyes
concept: A customs analyst who noticed that one freighter never unloads
motive: To be believed
method: points
characteristics: { STR: 9, DEX: 12, END: 10, DET: 12, INT: 15, ELO: 10, EDU: 12 }
career: field-agent
background: { Electronics: 1, Sidearm: 1, Hover Vehicle: 1 }
training:
  Computer: 3
  Forgery: 1
  Security Systems: 1
  Information Gathering: 1
languages: { native: Spanish, rule: French }
gear:
  - Light pistol
  - Communicator
  - { name: Copied manifests, kg: 0.2, count: 3 } # an item of her own needs a weight
