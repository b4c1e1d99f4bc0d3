chaseRange:
  title: Range in a chase
  text: >-
    The two sides stand at one of five ranges, and a chase never starts at the farthest.
  origin: published
  names: [Close, Medium, Long, Distant, Extreme]

chaseEnd:
  title: The end of a chase
  text: >-
    A quarry that opens the gap past the farthest range has escaped. A side that gives up, is wrecked or loses its driver
    has stopped: a stopped quarry is caught, and a stopped pursuer has lost it.
  origin: default

bidding:
  title: Bidding
  text: >-
    Each round the sides underbid each other. The lowest bidder chooses who goes first, and the lowest bid is the Ease
    Factor of both sides' manoeuvres. That the pursuer opens, and that a pass ends the bidding, is Setpiece's own.
  origin: reported
  opening: 7
  ownBid: false

chaseConditions:
  title: Conditions in a chase
  text: >-
    These move the Ease Factor of a manoeuvre, as do wounds and damage. That none of them touches a safety roll is
    Setpiece's own.
  origin: reported
  shared:
    Bad weather: { ease: -1, group: weather }
    Severe weather: { ease: -2, group: weather }
    Night: { ease: -2, dark: true }
  own:
    Known ground: { ease: 1 }
    Drunk: { ease: -1 }

manoeuvres:
  title: Manoeuvres
  text: >-
    A failed manoeuvre calls for a safety roll, and a bid below the vehicle's Redline calls for one more whatever the
    result. Failing either is a mishap, which is worse the lower the bid. Mishaps are listed from the highest bid down.
    The limit of one mishap to a manoeuvre is Setpiece's own.
  origin: reported
  pursue:
    {
      label: Pursue,
      nearest: 1,
      farthest: 5,
      safety: 6,
      mishaps: [light, light, light, medium, medium, heavy, heavy, incapacitated],
    }
  flee:
    {
      label: Flee,
      nearest: 1,
      farthest: 5,
      safety: 6,
      mishaps: [light, light, light, medium, medium, heavy, heavy, incapacitated],
    }
  force:
    {
      label: Force,
      nearest: 1,
      farthest: 1,
      safety: 4,
      mishaps: [light, light, medium, medium, heavy, heavy, incapacitated, killed],
    }
  quick-turn:
    {
      label: Quick turn,
      nearest: 3,
      farthest: 5,
      safety: 4,
      mishaps: [light, light, light, light, light, medium, medium, medium],
    }
  double-back:
    {
      label: Double back,
      nearest: 1,
      farthest: 2,
      safety: 4,
      mishaps: [light, light, medium, medium, heavy, heavy, incapacitated, incapacitated],
    }
  trick:
    {
      label: Trick,
      nearest: 1,
      farthest: 5,
      safety: 3,
      mishaps: [medium, medium, heavy, heavy, incapacitated, incapacitated, killed, killed],
    }

manoeuvreEffects:
  title: What a manoeuvre does
  text: >-
    Pursuing and fleeing move the range by their Quality, unless the vehicle's top speed is below the other's cruise.
    A good enough force makes its target roll or crash. A quick turn escapes unless the pursuer spots it. A double back
    must be matched or blocked. A trick that is barely made stuns the driver. That a pursuer must copy a trick or lose
    the quarry is Setpiece's own.
  origin: reported
  steps: [4, 3, 2, 1]
  forceNeeds: 3
  spotTurnPerQuality: 2
  trickStunsAt: 4

mishaps:
  title: Mishaps and damage
  text: >-
    A mishap is the vehicle's damage, and adds up as wounds do. Runners and those aboard take less, and less again
    with belts. A damaged vehicle is harder to handle, and slower.
  origin: reported
  aboardLevels: -1
  beltLevels: -1
  damage:
    light: { ease: -1, speedPercent: 75 }
    medium: { ease: -2, speedPercent: 50 }
    heavy: { ease: -3, speedPercent: 25 }
    incapacitated: { ease: -4, speedPercent: 25 }

chaseFire:
  title: Shooting in a chase
  text: >-
    After its manoeuvre, each person on a side may attack once, at the other vehicle or at someone in it. Each range
    stands for a distance in feet. Bodywork lowers the Damage Class of a shot at a machine, and cover that of a shot at
    those inside. Both sides count as moving, and there is no time to reload or to clear a jam.
  origin: default
  feet: [30, 100, 300, 900, 2700]
  bodywork: 3
  fitted: { ease: 0, shots: 1, rounds: 6, close: 100, long: [300, 900], jam: 100, draw: 0, reload: 0 }

tailing:
  title: Tailing
  text: >-
    The follower rolls the skill of their vehicle. The quarry notices with Sixth Sense, more easily the worse that
    roll was, and then the chase is on. A follower who fails and is not noticed has lost the trail.
  origin: reported
  ease: 5
  noticePerQuality: 2

appDriver:
  title: How the app drives
  text: >-
    The app underbids by one step while its chance of success and its risk of a mishap stay within these percentages.
    Then it takes the manoeuvre whose results are best on average.
  origin: default
  leastSuccess: 50
  mostMishap: 15
