advancement:
  title: Skills in play
  text: >-
    Once play starts every skill is primary, so every level has the same price. What was paid at creation is never
    worked out again.
  origin: published
  pointsPerLevel: 1

experience:
  title: Experience
  text: >-
    The Director awards experience points as they see fit, and they buy levels as career points did. The end of an adventure suggests these, to be adjusted at
    will.
  origin: default
  adventure: { success: 2, partial: 1, failure: 1 }

overrule:
  title: Fleshing out
  text: A hero may grow after creation. Keep notes and ties freely, and let the Director change any value, with a reason.
  origin: published

money:
  title: Money
  text: Every hero starts with the same sum. A campaign may name its own currency.
  origin: published
  start: 12000

selling:
  title: Selling
  text: Used gear fetches a share of its catalogue price, unless the Director names another sum.
  origin: default
  percent: 50

filmKit:
  title: The film hero's kit
  text: >-
    Play runs like an action film, and skips any scene that moves neither plot nor people. A typical hero carries one
    weapon and this gear, and wears no armour. Shopping is optional.
  origin: published
  gear: [Communicator]
