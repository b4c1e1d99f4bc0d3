task:
  title: Tasks
  text: Roll one die and add the skill level. The task succeeds on its target or more.
  origin: published
  sides: 10

difficulties:
  title: Difficulty
  text: >-
    Each difficulty has a target. A task made a level harder or easier moves by one step, and the ladder goes on past
    both ends.
  origin: reported
  step: 4
  usual: Routine
  list:
    Simple: { target: 2 }
    Routine: { target: 6, origin: published }
    Difficult: { target: 10 }
    Formidable: { target: 14 }
    Impossible: { target: 18 }

fumble:
  title: Fumbles
  text: The lowest face fails, whatever the total. Outside gunfire it is a fumble.
  origin: reported
  upTo: 1

topFace:
  title: The top face
  text: The highest face counts for more than it shows, so a long shot can still come off.
  origin: default
  countsAs: 14

unskilled:
  title: Lacking the skill
  text: A task is harder for someone who does not have its skill at all. Level 0 avoids this.
  origin: reported
  levelsHarder: 2

unskilledAttack:
  title: Attacking without the skill
  text: An attack suffers less from a lack of skill than other tasks do.
  origin: default
  levelsHarder: 1

aptitude:
  title: Characteristics in tasks
  text: >-
    Where the Director names a characteristic, divide it, round down and add it to the roll. A characteristic rolled
    alone counts as trained.
  origin: default
  divisor: 4

haste:
  title: Haste
  text: A hasty task is harder, and takes half the time.
  origin: default
  levelsHarder: 1

afterFailure:
  title: After a failure
  text: >-
    The Director may roll for what follows, with more dice if the task was hazardous. A low total allows another try.
    A higher one allows it only after a Determination task. Past that lie a mishap and a serious mishap.
  origin: default
  dice: 2
  hazardousDice: 3
  sides: 6
  upTo: { retry: 6, determination: 10, mishap: 14 }
  difficulty: Difficult
