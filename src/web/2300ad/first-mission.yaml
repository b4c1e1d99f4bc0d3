title: Silence at Relay Nine
briefing: >-
  Relay Nine carries every message between the colony and its orbital port. Six hours ago it went silent, and the
  supply lander cannot come down without its beacon. Drive out, find the two technicians, and have the beacon lit by dawn.
cast:
  sana:
    name: Sana Ortega
    concept: A sergeant who took her discharge in land, and has yet to see it rain there
    motive: To keep the colony fed through one more winter
    ties: ["Ilya Brandeis, the senior technician at the relay, who owes her a still"]
    method: points
    characteristics:
      { Strength: 13, Dexterity: 14, Endurance: 12, Determination: 12, Intelligence: 9, Eloquence: 8, Education: 12 }
    career: ground-military
    background: { Ground Vehicle: 2, Combat Rifle: 1 }
    training: { Recon: 3, First Aid: 2, Tactics: 1 }
    languages: { native: Spanish, rule: French }
    gear: [Assault rifle, Soft vest, Communicator, Medkit]
  luc:
    name: Luc Adeyemi
    concept: An insurance investigator who is never sent where there has really been an accident
    motive: To find out who profits when a colony fails
    ties: ["A head office, eleven weeks away, that wants a short report"]
    method: points
    characteristics:
      { Strength: 10, Dexterity: 12, Endurance: 9, Determination: 11, Intelligence: 13, Eloquence: 13, Education: 12 }
    career: field-agent
    background: { Sidearm: 3 }
    training: { Security Systems: 3, Psychology: 3 }
    languages: { native: English, rule: French }
    gear: [Service pistol, Soft vest, Communicator]
  wen:
    name: Wen Jiayi
    concept: The lander's engineer, stranded on the wrong end of the gravity well
    motive: To get her ship down in one piece
    ties: ["Her captain, in orbit, with nine hours of patience left"]
    method: points
    characteristics:
      { Strength: 10, Dexterity: 13, Endurance: 10, Determination: 12, Intelligence: 14, Eloquence: 9, Education: 12 }
    career: ship-crew
    background: { Electronics: 1, Sidearm: 2 }
    training: { Electronics: 3, Communications: 2, Sensors: 1 }
    languages: { native: Mandarin, rule: French }
    gear: [Laser pistol, Soft vest, Communicator, Tool kit]
scenes:
  - title: The salt flats
    purpose: The team reaches the relay, and you make a first roll.
    notes: |-
      Two hours of white crust under a red sun, with brine beneath it. Then the mast, dark, and a crawler that is not the technicians' parked behind it.

      Tap "Sana drives": the button shows her exact chance, and the log shows where the die fell. On a failure they bog down and arrive at dusk, on foot. Then let her scout. If she succeeds, she counts three strangers.

      You can play alone, for everybody. When the app runs from its server, "Invite players" at the top lets friends join by phone.
    cues:
      - label: Sana drives
        command: { type: task, character: sana, skill: Ground Vehicle, difficulty: Routine }
      - label: Sana scouts
        command: { type: task, character: sana, skill: Recon, difficulty: Routine }
  - title: The service lock
    purpose: A way in, and a first look at a hero's sheet.
    notes: |-
      The lock has been recoded from inside. Through its window the technicians can be seen, tied to a rack and very much alive.

      This time roll from the sheet. Tap Luc Adeyemi under "The party", then "Security Systems". Change the difficulty and watch the odds move, then roll it at Routine. Any underlined figure explains itself when it is tapped. "Table" brings you back here.

      If he fails, the door still opens, but with a siren.
  - title: The transmitter hall
    purpose: The wreckers are stopped, in a first fight.
    notes: |-
      Three hired wreckers are stripping the beacon. They were promised an empty building, and the last one standing gives up.

      Tap "Start the fight". The tracker says whose turn it is: everybody acts twice in a turn. Choose a target, read the odds of each result, and roll. Hit location, armour and wounds are worked out for you. Undo, at the top, takes back anything.

      End the fight when the hall is quiet.
    cues:
      - label: Start the fight
        command:
          type: fight-start
          title: The transmitter hall
          fighters:
            - { character: sana }
            - { character: luc }
            - { character: wen }
            - { kind: Guard, strength: Green }
            - { kind: Thug, strength: Green, count: 2 }
  - title: Light the beacon
    purpose: The lander comes down, and somebody is named.
    notes: |-
      The beacon lies in pieces, and the lander is already committed. Wen has three tries before it must ditch in the brine. If she is hurt, the technicians can do it at the cost of the cargo.

      Meanwhile Luc talks to a prisoner. On a success he hears who paid: a company that holds an option on the colony's land, should it ever be abandoned.

      After any failure, "What follows?" in the log rolls for a mishap, if you want one.

      Tap "Debrief" and end the adventure: a success earns each hero 2 points. Then open a hero under "The party", and spend them under "Advance".
    cues:
      - label: Wen rebuilds it
        command: { type: task, character: wen, skill: Electronics, difficulty: Difficult }
      - label: Luc asks who paid
        command: { type: task, character: luc, skill: Psychology, difficulty: Routine }
