weaknesses:
  title: Weaknesses
  text: A Weakness adds to the points that a character is bought with.
  origin: default
  list:
    Attraction: { points: 100, aliases: [Attraction to Members of the Opposite Sex] }
    Close Personal Tie: { points: 100 }
    Dependence on Alcohol: { points: 75 }
    Dependence on Drugs: { points: 125 }
    Fear of Enclosed Spaces: { points: 50, aliases: [Claustrophobia] }
    Fear of Heights: { points: 50, aliases: [Acrophobia] }
    Fear of Open Spaces: { points: 50, aliases: [Agoraphobia] }
    Fear of Snakes: { points: 75 }
    Fear of Spiders: { points: 75, aliases: [Arachnophobia] }
    Fear of Something Else: { points: 50, begins: Fear of }
    Gambling: { points: 100 }
    Greed: { points: 100 }
    Sadism: { points: 100 }
    Superstition: { points: 75 }

weaknessChecks:
  title: Living with a Weakness
  text: A character may have only a few. When one comes into play, roll to master it.
  origin: reported
  most: 2
  resistedBy: Willpower

years:
  title: Years in a profession
  text: >-
    Each year before the service adds age, renown, points that pay only for the profession's skills, and either one of
    its Fields or some general ones.
  origin: reported
  age: 25
  most: 6
  points: 20
  fame: 6
  generalFields: 2

professions:
  title: Professions and Fields of Experience
  text: A Field is knowledge that needs no roll.
  origin: reported
  list:
    Freelancer:
      once: a freelancer
      skills:
        [
          Boating,
          Cryptography,
          Demolitions,
          Diving,
          Driving,
          Electronics,
          Evasion,
          Fire Combat,
          Hand-to-Hand Combat,
          Interrogation,
          Piloting,
          Riding,
          Stealth,
        ]
      fields: [Computers, Economics, International Law, Law, Linguistics, Political Science]
    Journalist:
      once: a journalist
      skills: [Charisma, Disguise, Driving, Gambling, Interrogation, Local Customs, Sixth Sense, Stealth]
      fields: [Computers, Economics, History, Political Science]
    Law Enforcement:
      once: a police officer
      skills:
        [Disguise, Electronics, Evasion, Fire Combat, Hand-to-Hand Combat, Interrogation, Riding, Sixth Sense, Stealth]
      fields: [Computers, Forensics, Law, Toxicology]
    Military:
      once: in the forces
      skills:
        [
          Boating,
          Demolitions,
          Diving,
          Driving,
          Electronics,
          Fire Combat,
          Hand-to-Hand Combat,
          Interrogation,
          Local Customs,
          Piloting,
        ]
      fields: [Computers, Mechanical Engineering, Military Science]
    Military Intelligence:
      once: in military intelligence
      skills: [Cryptography, Demolitions, Disguise, Driving, Evasion, Fire Combat, Piloting, Science, Sixth Sense]
      fields: [Forensics, International Law, Linguistics, Military Science, Political Science, Toxicology]
    Professional:
      once: a professional
      skills: [Cryptography, Electronics, Local Customs]
      fields:
        [
          Architecture,
          Cinema,
          Computers,
          Dance,
          Fine Arts,
          History,
          International Law,
          Law,
          Linguistics,
          Literature,
          Medicine,
          Music,
          Philosophy,
          Rare Collectibles,
          Religion,
          Theater,
        ]
    Scientist:
      once: a scientist
      skills: [Cryptography, Electronics, Local Customs, Science]
      fields: [Biology, Botany, Chemistry, Computers, Economics, Linguistics, Medicine, Space Sciences]
    Thief:
      once: a thief
      skills:
        [
          Charisma,
          Disguise,
          Gambling,
          Hand-to-Hand Combat,
          Lockpicking and Safecracking,
          Mountaineering,
          Seduction,
          Sixth Sense,
          Stealth,
        ]
      fields: [Computers, Fine Arts, Jewelry, Law, Mechanical Engineering, Rare Collectibles]
  generalFields:
    [
      American Football,
      Baseball,
      Board Games,
      Computers,
      Cricket,
      Economics,
      Football,
      Golf,
      Ice Hockey,
      Linguistics,
      Polo,
      Snow Skiing,
      Squash,
      Tennis,
      Wargaming,
      Water Skiing,
    ]

equipment:
  title: Everyday kit
  text: Things that any agent may carry. They change no roll.
  origin: default
  list:
    Binoculars: {}
    Camera: {}
    Climbing Rope: {}
    Deck of Cards: {}
    Diving Mask: {}
    Driving Gloves: {}
    Evening Dress: {}
    False Passport: {}
    Field Radio: {}
    First Aid Kit: {}
    Flying Jacket: {}
    Handcuffs: {}
    Hip Flask: {}
    Lockpicks: {}
    Make-up Case: {}
    Notebook: {}
    One-time Pad: {}
    Pocket Torch: {}
    Press Card: {}
    Tool Roll: {}
