title: The Lisbon Ledger
briefing: >-
  A shipping magnate, Anton Sarkis, keeps a ledger of every official he has bought. Tonight he is at the casino in
  Estoril, and at dawn the ledger sails on his yacht. Find out where he keeps it, and bring it home.
cast:
  vane:
    name: Imogen Vane
    concept: A diplomat’s daughter who learned to count cards before she learned to curtsey
    rank: agent
    sex: female
    characteristics: { Strength: 8, Dexterity: 11, Willpower: 13, Perception: 13, Intelligence: 11 }
    height: 5'7"
    weight: 130 lb
    appearance: Attractive
    skills:
      Charisma: 8
      Gambling: 7
      Fire Combat: 7
      Driving: 3
      Interrogation: 7
      Local Customs: 4
      Sixth Sense: 4
      Hand-to-Hand Combat: 4
      Evasion: 3
      Stealth: 2
      Disguise: 6
      Seduction: 11
    weaknesses: [Gambling]
    gear: [Walther PPK]
  okafor:
    name: Teo Okafor
    concept: A rally driver, banned for life, who found an employer that did not mind
    rank: agent
    sex: male
    characteristics: { Strength: 12, Dexterity: 13, Willpower: 11, Perception: 12, Intelligence: 9 }
    height: 6'0"
    weight: 190 lb
    appearance: Normal
    skills:
      Driving: 7
      Fire Combat: 7
      Hand-to-Hand Combat: 7
      Boating: 4
      Lockpicking and Safecracking: 5
      Evasion: 7
      Stealth: 4
      Sixth Sense: 3
      Charisma: 2
      Piloting: 9
      Demolitions: 8
    weaknesses: [Close Personal Tie]
    gear: [Walther P99, Aston Martin DB5]
  marisa:
    name: Marisa Leal
    concept: Sarkis’s bookkeeper, who has begun to read what she writes down
    npc: true
    role: contact
    characteristics: { Strength: 6, Dexterity: 8, Willpower: 8, Perception: 10, Intelligence: 12 }
    skills: { Charisma: 4, Local Customs: 6 }
  sarkis:
    name: Anton Sarkis
    concept: He owns forty ships and has never been known to lose politely
    npc: true
    role: mastermind
    survivalPoints: 3
    characteristics: { Strength: 7, Dexterity: 8, Willpower: 12, Perception: 11, Intelligence: 13 }
    skills: { Gambling: 6, Charisma: 5, Fire Combat: 2 }
    gear: [Beretta 950]
  brandt:
    name: Brandt
    concept: Sarkis’s chauffeur, who does not open doors so much as remove them
    npc: true
    role: henchman
    survivalPoints: 1
    characteristics: { Strength: 13, Dexterity: 10, Willpower: 9, Perception: 9, Intelligence: 6 }
    skills: { Driving: 6, Fire Combat: 3, Hand-to-Hand Combat: 4 }
    gear: [Beretta M9]
scenes:
  - title: A word on the terrace
    purpose: The team learns where the ledger is, and you learn to read the odds bar.
    notes: |-
      Estoril, at dusk. Marisa Leal keeps Sarkis’s books, and she is frightened of what is in them. If she is won over, she says that the ledger is in the safe of his suite. If not, a waiter sells the same news dearly.

      Tap “Meet Marisa”. The bar shows the exact chance of each result. Tap “Roll Reaction”, then “Make the case”. If the dice are unkind, a Hero Point is one more tap. Finish with “They part”.

      You can play alone, for everybody. “Invite players”, the QR code at the top, seats friends by phone.
    cues:
      - label: Meet Marisa
        command: { type: meet, actor: { character: vane }, subject: { character: marisa } }
  - title: Banco
    purpose: Vane holds Sarkis at the table while Okafor opens the safe.
    notes: |-
      Sarkis never leaves a table while he is behind. Every hand that Vane plays gives Okafor one try at the safe upstairs.

      Tap “Sit down to baccarat”, then “Deal”. Bet, and “Show the cards”: the app bets for Sarkis. Then try the safe. Any skill can be rolled in the same way from an agent’s sheet: tap a name under “The party”.

      Once the safe is open, or after three tries and a crowbar, tap “Leave the table”.
    cues:
      - label: Sit down to baccarat
        command:
          type: casino-open
          game: Baccarat
          ante: 5000
          gamblers: [{ character: vane }, { character: sarkis }]
          auto: true
          peek: true
      - label: Okafor tries the safe
        command: { type: task, character: okafor, skill: Lockpicking and Safecracking, ease: 4 }
  - title: The coast road
    purpose: They have the ledger, and must keep it as far as the harbour.
    notes: |-
      The alarm rings as they reach the car. Brandt is behind them, on thirty kilometres of bends above the sea.

      Tap “Start the chase”. Each round is an auction: a low bid makes the driving harder for both sides, so the better driver wants one. Under each bid are its exact odds. Tap one, say who goes first, and choose a manoeuvre. The app bids and drives for Brandt.

      Q Branch has fitted an oil slick, and Vane can shoot after each of Okafor’s manoeuvres. If Brandt catches them, “Fight it out” keeps everybody’s wounds, and you can skip the next scene.
    cues:
      - label: Start the chase
        command:
          type: chase-start
          title: The coast road
          range: 1
          conditions: [Night]
          quarry:
            crew: [{ character: okafor }, { character: vane }]
            vehicle: Aston Martin DB5
            modifications: [Oil Slick, Bulletproof Glass]
          pursuer:
            crew: [{ character: brandt }]
            vehicle: Mercedes S-Class
            conditions: [Known ground]
            auto: true
  - title: The harbour
    purpose: The last obstacle, and a first fight.
    notes: |-
      The launch is waiting at the end of the quay. So are two of Sarkis’s deckhands, who are paid too little to die for him: the second runs when the first falls.

      Tap “Start the fight”. The tracker says whose turn it is. Choose a target, read the odds of each wound, and roll: the wound is applied for you. Undo, at the top, takes back anything.

      End the fight when the quay is clear.
    cues:
      - label: Start the fight
        command:
          type: fight-start
          title: The harbour
          fighters: [{ character: vane }, { character: okafor }, { kind: Guard, strength: Green, count: 2 }]
  - title: London
    purpose: Experience is earned, and spent.
    notes: |-
      The ledger names a minister, two admirals and the man who signs the team’s expenses. Nobody is thanked.

      Tap “Debrief” and choose the outcome: each agent gains experience and Fame. Then open an agent, and spend it under “Advance” and “Q Branch”.

      Sarkis is still at large, and remembers faces. Plan what he does next under “Missions”.
