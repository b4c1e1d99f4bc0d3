weapons:
  title: Weapons
  text: >-
    Each has a skill and a Damage Potential Value (DPV), and a gun has rounds and a range in metres. One marked
    "adds to unarmed" puts its DPV on top of its wielder's.
  origin: default
  list:
    Light pistol: { skill: Sidearm, dpv: 0.2, kg: 0.5, rounds: 14, range: 40, price: 130 }
    Service pistol: { skill: Sidearm, dpv: 0.4, kg: 0.6, rounds: 20, range: 60, price: 150 }
    Laser pistol: { skill: Sidearm, dpv: 0.6, kg: 1, rounds: 10, range: 200, price: 750 }
    Hunting rifle: { skill: Combat Rifle, dpv: 0.7, kg: 3, rounds: 5, range: 800, price: 220 }
    Assault rifle: { skill: Combat Rifle, dpv: 1, kg: 3, rounds: 30, range: 500, price: 260 }
    Gauss rifle: { skill: Combat Rifle, dpv: 0.6, kg: 4.5, rounds: 60, range: 900, price: 490 }
    Binary rifle: { skill: Combat Rifle, dpv: 2, kg: 3.5, rounds: 50, range: 700, price: 440 }
    Gauss sniper rifle: { skill: Combat Rifle, dpv: 4, kg: 12.5, rounds: 10, range: 1400, price: 520 }
    Plasma gun: { skill: Heavy Weapons, dpv: 4, kg: 12, rounds: 10, range: 1000, price: 1600 }
    Knife: { skill: Melee, dpv: 0.2, kg: 0.3, price: 10 }
    Club: { skill: Melee, dpv: 0.2, addsToUnarmed: true, blunt: true, kg: 1, price: 5 }

armour:
  title: Armour
  text: >-
    Each piece has an armour value (AV) over the parts that it covers, and may slow its wearer. Where pieces overlap
    the best AV counts, and the Initiative penalties add.
  origin: default
  list:
    Helmet: { covers: [head], av: 1, kg: 0.5, initiative: 0, price: 5 }
    Soft vest: { covers: [chest, lower torso], av: 0.6, kg: 1, initiative: 0, price: 20 }
    Inertial vest: { covers: [chest, lower torso], av: 0.8, kg: 2, initiative: 0, price: 100 }
    Breastplate: { covers: [chest, lower torso], av: 1, kg: 8, initiative: -1, price: 20 }
    Inertial suit: { covers: [chest, lower torso, arms, legs], av: 0.8, kg: 10, initiative: -2, price: 350 }
    Combat armour:
      {
        aliases: [Combat armor],
        covers: [head, chest, lower torso, arms, legs],
        av: 1,
        kg: 10,
        initiative: -2,
        price: 1200,
      }

gear:
  title: Gear
  text: Everyday equipment, with its weight and price.
  origin: default
  list:
    Communicator: { kg: 1, price: 25 }
    Medkit: { kg: 1, price: 500 }
    Portable computer: { kg: 0.5, price: 500 }
    Binoculars: { kg: 1, price: 200 }
    Tool kit: { kg: 5, price: 75 }
    Backpack: { kg: 1, price: 20 }
    Pressure suit: { kg: 15, price: 1000 }
