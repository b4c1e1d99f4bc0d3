combatTurn:
  title: The turn
  text: >-
    A turn lasts half a minute. Each fighter acts at their Initiative Level, and again at that divided and rounded
    down. The highest point goes first.
  origin: reported
  divisor: 2

combatTies:
  title: Ties
  text: Higher Dexterity goes first, and then whoever joined the fight first. The Director can change the order.
  origin: default

aimedFire:
  title: Aimed fire
  text: >-
    A shot has this difficulty at close range, and is harder for each further band. It is easier against a still
    target in the open.
  origin: reported
  difficulty: Routine
  harderPerBand: 1
  stillEasier: 1

rangeBands:
  title: Range bands
  text: Each band reaches so many times the weapon's range.
  origin: default
  reach: { close: 0.5, effective: 1, long: 2, extreme: 4 }

melee:
  title: Strikes and blocks
  text: A strike is a task with the weapon's skill. A block cancels the hit. A surprise from behind always hits.
  origin: reported
  strike: Routine
  block: Difficult

hitLocation:
  title: Hit location
  text: One die gives the place, a face to each line. The DPV less the armour value there is the net DPV.
  origin: reported
  faces:
    - head
    - chest
    - lower torso
    - lower torso
    - right thigh
    - left thigh
    - right lower leg
    - left lower leg
    - right arm
    - left arm

hitEffect:
  title: The effect of a hit
  text: >-
    With no net DPV the armour holds, and the hit only stuns. Otherwise it tells if a die is no more than the net DPV
    in tenths. A telling hit to head or chest raises Shock to Life Level. One to the lower torso deals a multiple of
    the net DPV, rounded up. One to a limb deals a little Shock and knocks down, which costs the next action. A hit
    that does not tell deals a little Shock, or Stun on a limb. A blunt attack deals Stun in place of Shock, and a
    telling one to head or chest raises Stun to Consciousness Level.
  origin: default
  sides: 10
  torsoMultiple: 4
  heldStun: 1
  glancing: 1
  limb: 1

fastCombat:
  title: Fast combat
  text: >-
    With this switch on, every hit lands in one place and does the most that its DPV can, so neither location nor
    effect is rolled. That armour there still counts is Setpiece's own reading.
  origin: published
  location: lower torso

combatReadings:
  title: Where the sources are silent
  text: >-
    An action is one shot or one strike, a reload, or First Aid. A shot spends one round. A block costs no action, and
    nobody blocks while knocked down.
  origin: default

recovery:
  title: Recovery
  text: >-
    An hour's rest clears Stun. First Aid removes some Shock, once for each fight. After that it takes some days for
    each point of Shock, and fewer under medical care.
  origin: default
  skill: First Aid
  difficulty: Routine
  firstAidShock: 1
  restDays: 7
  careDays: 1

extras:
  title: Extras
  text: A strength sets the level of their combat skills and their Cool. A kind gives their gear.
  origin: default
  characteristics: 10
  strengths:
    Green: { level: 0, cool: 3 }
    Experienced: { level: 1, cool: 5 }
    Veteran: { level: 2, cool: 7 }
    Elite: { level: 3, cool: 9 }
  kinds:
    Guard: { gear: [Service pistol, Soft vest] }
    Thug: { gear: [Club] }
    Pirate: { gear: [Laser pistol, Knife] }
    Colonist: { gear: [Hunting rifle, Knife] }
    Soldier: { gear: [Assault rifle, Helmet, Inertial vest] }
    Sniper: { gear: [Gauss sniper rifle] }
    Marine: { gear: [Binary rifle, Combat armour] }
