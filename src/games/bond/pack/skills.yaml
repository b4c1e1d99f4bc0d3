skills:
  title: Skills
  text: A skill's formula is the mean of the scores that it names, rounded down. Some tasks have a base time, in minutes.
  origin: reported
  list:
    Boating: { formula: [Dexterity, Perception] }
    Charisma: { formula: [Willpower], minutes: { an attempt: 10 } }
    Cryptography: { formula: [Intelligence], minutes: { a cipher: 60 } }
    Demolitions: { formula: [Intelligence], minutes: { a charge: 10 } }
    Disguise: { formula: [Intelligence], minutes: { a disguise: 10 } }
    Diving: { formula: [Strength, Dexterity] }
    Driving: { formula: [Dexterity, Perception] }
    Electronics: { formula: [Intelligence], minutes: { a device: 60 } }
    Evasion: { formula: [Strength, Dexterity] }
    Fire Combat: { formula: [Dexterity, Perception] }
    Gambling: { formula: [Perception] }
    Hand-to-Hand Combat: { formula: [Strength], aliases: [Hand-to-Hand, HtH] }
    Interrogation: { formula: [Intelligence], minutes: { a session: 1080 } }
    Local Customs: { formula: [Perception] }
    Lockpicking and Safecracking:
      formula: [Dexterity]
      aliases: [Lockpicking, Safecracking, Lockpicking/Safecracking]
      minutes: { a lock: 3, a safe: 15 }
    Mountaineering: { formula: [Strength, Willpower] }
    Pickpocket: { formula: [Dexterity] }
    Piloting: { formula: [Dexterity, Perception] }
    Riding: { formula: [Willpower, Perception] }
    Science: { formula: [Intelligence], minutes: { an analysis: 60 } }
    Seduction: { formula: [Willpower, Charisma] }
    Sixth Sense: { formula: [Perception, Intelligence] }
    Stealth: { formula: [Willpower] }
    Torture: { formula: [Willpower, Intelligence] }

skillCosts:
  title: Cost of a skill
  text: A new skill comes at its first level, and each further level is bought. Everyone has the free skills already.
  origin: reported
  skill: 100
  level: 20
  free: [Charisma, Driving]

levelCap:
  title: Highest level
  text: A level may pass the highest characteristic in its formula by only so much.
  origin: reported
  overCharacteristic: 2

abilities:
  title: Skills that every agent has
  text: These are free, have a fixed chance, cannot be raised, and do not count toward rank.
  origin: published
  chance: 20
  forAll: [Connoisseur, First Aid, Photography]
  pickOne: []
