damage:
  title: Damage
  text: One roll settles the hit and the wound. Read the Damage Class against the Quality, from the best to the barest.
  origin: reported
  chart:
    A: [light, light, stun, stun]
    B: [medium, light, stun, stun]
    C: [medium, medium, light, stun]
    D: [heavy, medium, light, stun]
    E: [heavy, heavy, light, light]
    F: [incapacitated, heavy, medium, light]
    G: [incapacitated, incapacitated, medium, light]
    H: [killed, incapacitated, heavy, light]
    I: [killed, killed, incapacitated, light]
    J: [killed, killed, incapacitated, light]
    K: [killed, killed, incapacitated, medium]
    L: [killed, killed, incapacitated, heavy]

accumulation:
  title: Wounds add up
  text: Find the wound already carried, and then the new one. A stun never makes a wound worse.
  origin: reported
  had:
    light: { light: medium, medium: heavy, heavy: incapacitated, incapacitated: incapacitated }
    medium: { light: heavy, medium: incapacitated, heavy: incapacitated, incapacitated: killed }
    heavy: { light: incapacitated, medium: incapacitated, heavy: killed, incapacitated: killed }
    incapacitated: { light: incapacitated, medium: killed, heavy: killed, incapacitated: killed }

combatRound:
  title: The round
  text: >-
    The slowest declares first and the fastest acts first, and a die settles ties. A fighter has as many attacks as
    Speed, up to the weapon's shots. With no Speed, it is one attack every other round.
  origin: published
  tieDie: 6

draw:
  title: The draw
  text: When it matters who fires first, each adds Speed and the weapon's Draw to a die, and the higher total does.
  origin: reported
  die: 6
  multiplier: 1
  holstered: -2
  wound: { light: -1, medium: -2, heavy: -3 }

fireRanges:
  title: Range
  text: A near target is easier to hit and takes more damage, and a far one the reverse.
  origin: published
  pointBlankFeet: 10
  bands:
    point-blank: { ease: 2, damage: 1 }
    close: { ease: 1, damage: 1 }
    normal: { ease: 0, damage: 0 }
    long: { ease: -1, damage: -1 }

fireModifiers:
  title: Fire Combat
  text: >-
    These add to the weapon's own modifier. Of cover and lying prone, only the worst counts. A called shot makes the
    wound some levels worse. A roll in the weapon's jam range misses and jams it, and the top face wrecks it.
  origin: reported
  ease:
    {
      surprise: 4,
      aimed: 3,
      firerMoved: -2,
      targetMoved: -2,
      lightCover: -2,
      heavyCover: -4,
      prone: -4,
      dodging: -4,
      called: -2,
    }
  furtherTarget: -1
  calledLevels: 2

handToHand:
  title: Hand-to-Hand Combat
  text: >-
    The target's Speed is taken from the ease. A knockout does no wound: the target rolls Willpower at a multiple of its
    Quality, or is out for some rounds. A very strong target rolls Strength to cut a blunt wound by some levels.
  origin: reported
  moves:
    punch: { ease: 0, damage: 0 }
    kick: { ease: -1, damage: 1 }
    aimed: { ease: -2, damage: 0 }
    pin: { ease: -2, damage: 0 }
    throw: { ease: -2, damage: 0 }
    knockout: { ease: -4, damage: 0 }
  knockout: { easePerQuality: 2, dice: 2, sides: 10, plus: 10 }
  shrug: { strength: 14, ease: 5, levels: 2 }

combatReadings:
  title: Where the sources are silent
  text: >-
    An aimed blow worsens the wound as a called shot does. A pin does no wound and costs the target some turns. A throw
    wounds as a punch does, and leaves the target prone. Clearing a jam takes some rounds. A burst is one attack. One who
    dodges fires as if moving. First Aid takes a turn. A roll to resist harm earns no Hero Point.
  origin: default
  pinTurns: 1
  clearingRounds: 1

handWeapons:
  title: Hand weapons
  text: Each adds steps to the Damage Class of a blow.
  origin: reported
  list:
    Knife: { damage: 1 }
    Baton: { aliases: [Club], damage: 2, blunt: true }
    Sword: { damage: 3 }

pain:
  title: Pain
  text: When wounded, and in each round after, roll Willpower at this ease or lose the action.
  origin: reported
  ease: { light: 7, medium: 5, heavy: 3 }

stun:
  title: Stun
  text: Roll Strength against a blow, and Willpower against anything else, or lose a die of rounds.
  origin: default
  ease: 8
  die: 6

protection:
  title: Protection
  text: What a shot passes through takes steps from its Damage Class, and so does a silencer.
  origin: reported
  through: { wood: 1, concrete: 2, steel: 3 }
  silencer: 1

bodyArmour:
  title: Body armour
  text: It takes steps from the Damage Class of a gun. Only the best piece worn counts.
  origin: reported
  list:
    Body Armour 1: { aliases: [Body Armor 1, Body Armour, Body Armor, Body Armour Level 1], steps: 2 }
    Body Armour 2: { aliases: [Body Armor 2, Body Armour Level 2], steps: 3 }
    Body Armour 3: { aliases: [Body Armor 3, Body Armour Level 3], steps: 4 }
    Body Armour 4: { aliases: [Body Armor 4, Body Armour Level 4], steps: 5 }

blasts:
  title: Blasts
  text: The harm within each distance in feet, by the blast's Damage Class. Beyond the last there is none.
  origin: reported
  feet: [10, 20, 30, 40]
  grenade: I
  chart:
    H: [medium, light, stun, none]
    I: [heavy, medium, light, stun]
    J: [incapacitated, heavy, medium, stun]
    K: [killed, incapacitated, heavy, light]
    L: [killed, killed, incapacitated, light]

falls:
  title: Falls
  text: The wound for a fall of up to so many feet.
  origin: reported
  rows:
    - { upTo: 10, wound: none }
    - { upTo: 20, wound: light }
    - { upTo: 60, wound: medium }
    - { upTo: 150, wound: heavy }
    - { upTo: 250, wound: incapacitated }
    - { wound: killed }

scars:
  title: Scars
  text: The percentage chance that a wound leaves its mark.
  origin: reported
  percent: { medium: 5, heavy: 15, incapacitated: 25 }

scarPlaces:
  title: Where a scar is
  text: A die picks the place. A scar that shows brings Fame.
  origin: default
  places:
    - { name: face, visible: true }
    - { name: hand, visible: true }
    - { name: shoulder, visible: false }
    - { name: chest, visible: false }
    - { name: back, visible: false }
    - { name: leg, visible: false }

healing:
  title: Healing
  text: >-
    A wound heals a level at a time with rest, and its first levels faster in a hospital. First Aid may be tried once,
    within the hour, and takes off a level.
  origin: reported
  restDays: 7
  hospitalDays: 3
  hospitalLevels: 2

opponents:
  title: Opponents
  text: >-
    A kind gives the usual score in each characteristic, the skills, and a choice of weapons. A strength adds to the
    scores and sets the level of the skills. Each score then varies by a point.
  origin: default
  strengths:
    Green: { scores: -1, level: 2, survivalPoints: 0 }
    Seasoned: { scores: 0, level: 5, survivalPoints: 1 }
    Elite: { scores: 2, level: 9, survivalPoints: 2 }
  kinds:
    Guard:
      scores: [8, 8, 7, 8, 6]
      skills: [Fire Combat, Hand-to-Hand Combat, Driving, Evasion]
      weapons: [Beretta M9, Glock 19, Browning Hi-Power]
    Civilian: { scores: [6, 6, 6, 6, 7], skills: [Driving, Local Customs, Charisma], weapons: [] }
    Technician: { scores: [6, 7, 6, 8, 11], skills: [Electronics, Science, Cryptography, Demolitions], weapons: [] }
    Contact:
      scores: [7, 8, 8, 9, 9]
      skills: [Local Customs, Charisma, Driving, Disguise, Gambling, Fire Combat]
      weapons: [Beretta 950, S&W 640]
    Rival Agent:
      scores: [9, 10, 10, 10, 9]
      skills:
        [
          Fire Combat,
          Hand-to-Hand Combat,
          Driving,
          Boating,
          Piloting,
          Evasion,
          Stealth,
          Sixth Sense,
          Gambling,
          Seduction,
        ]
      weapons: [Walther PPK, Walther P99, Glock 19]
      survivalPoints: 1
    Henchman:
      scores: [13, 10, 11, 8, 6]
      skills: [Hand-to-Hand Combat, Fire Combat, Driving, Evasion, Stealth, Torture]
      weapons: [Browning Hi-Power, Uzi, Knife]
      survivalPoints: 2
    Mastermind:
      scores: [7, 8, 12, 11, 13]
      skills: [Charisma, Gambling, Science, Interrogation, Sixth Sense, Piloting, Fire Combat]
      weapons: [Walther PPK, Beretta 950]
      survivalPoints: 4
