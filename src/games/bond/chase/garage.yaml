garage:
  title: The garage
  text: >-
    A vehicle's modifier moves the Ease Factor of its manoeuvres. A bid below its Redline calls for a safety roll. Its
    speeds, in miles an hour, say whom it can outrun, and its Force counts in a collision.
  origin: default
  kinds:
    car: { label: Cars, skill: Driving, machine: true, takesDamage: true, belts: true, mishapLevels: 0, cover: 1 }
    bike: { label: Bikes, skill: Driving, machine: true, takesDamage: true, belts: false, mishapLevels: 0, cover: 0 }
    boat: { label: Boats, skill: Boating, machine: true, takesDamage: true, belts: false, mishapLevels: 0, cover: 0 }
    aircraft:
      { label: Aircraft, skill: Piloting, machine: true, takesDamage: true, belts: true, mishapLevels: 1, cover: 1 }
    foot:
      { label: On foot, skill: Evasion, machine: false, takesDamage: false, belts: false, mishapLevels: 0, cover: 0 }
    swimmer:
      {
        label: In the water,
        skill: Diving,
        machine: false,
        takesDamage: false,
        belts: false,
        mishapLevels: 0,
        cover: 0,
      }
    horse:
      {
        label: In the saddle,
        skill: Riding,
        machine: false,
        takesDamage: true,
        belts: false,
        mishapLevels: 0,
        cover: 0,
      }
  vehicles:
    # Cars
    Aston Martin DBS:
      { kind: car, ease: 2, redline: 2, cruise: 130, top: 190, force: 3, origin: reported, aliases: [DBS] }
    BMW 550i: { kind: car, ease: 1, redline: 3, cruise: 90, top: 155, force: 3, origin: reported }
    Ford Crown Victoria:
      { kind: car, ease: 0, redline: 4, cruise: 70, top: 110, force: 3, origin: reported, aliases: [Crown Victoria] }
    Ford E-150 van:
      { kind: car, ease: -1, redline: 5, cruise: 60, top: 100, force: 3, origin: reported, aliases: [Ford E-150, van] }
    Alfa Romeo 159: { kind: car, ease: 1, redline: 3, cruise: 85, top: 145, force: 2, origin: default }
    Aston Martin DB5:
      { kind: car, ease: 1, redline: 3, cruise: 90, top: 145, force: 2, origin: default, aliases: [DB5] }
    Audi RS6: { kind: car, ease: 1, redline: 2, cruise: 110, top: 170, force: 3, origin: default }
    Bentley Continental GT: { kind: car, ease: 1, redline: 3, cruise: 120, top: 195, force: 4, origin: default }
    Citroën 2CV: { kind: car, ease: 0, redline: 5, cruise: 45, top: 70, force: 1, origin: default, aliases: [2CV] }
    Ferrari F355: { kind: car, ease: 2, redline: 2, cruise: 120, top: 180, force: 2, origin: default }
    Fiat 500: { kind: car, ease: 0, redline: 4, cruise: 55, top: 95, force: 1, origin: default }
    Ford Mustang: { kind: car, ease: 0, redline: 3, cruise: 85, top: 140, force: 3, origin: default }
    Jaguar E-Type: { kind: car, ease: 1, redline: 3, cruise: 90, top: 150, force: 2, origin: default }
    Jaguar XKR: { kind: car, ease: 2, redline: 3, cruise: 110, top: 170, force: 3, origin: default }
    Lada Riva: { kind: car, ease: -1, redline: 5, cruise: 55, top: 90, force: 2, origin: default }
    Land Rover Defender: { kind: car, ease: -1, redline: 5, cruise: 55, top: 85, force: 4, origin: default }
    Lotus Esprit: { kind: car, ease: 2, redline: 2, cruise: 100, top: 150, force: 1, origin: default }
    Mercedes S-Class: { kind: car, ease: 0, redline: 3, cruise: 95, top: 155, force: 4, origin: default }
    Mini Cooper S: { kind: car, ease: 2, redline: 3, cruise: 70, top: 125, force: 1, origin: default }
    Porsche 911 Turbo: { kind: car, ease: 2, redline: 1, cruise: 130, top: 195, force: 2, origin: default }
    Range Rover: { kind: car, ease: 0, redline: 4, cruise: 75, top: 125, force: 4, origin: default }
    Rolls-Royce Phantom: { kind: car, ease: -1, redline: 4, cruise: 85, top: 145, force: 5, origin: default }
    London taxi: { kind: car, ease: -1, redline: 5, cruise: 45, top: 80, force: 3, origin: default }
    Tuk-tuk: { kind: car, ease: 0, redline: 5, cruise: 25, top: 45, force: 0, origin: default }
    Double-decker bus: { kind: car, ease: -3, redline: 6, cruise: 35, top: 50, force: 7, origin: default }
    Articulated lorry: { kind: car, ease: -3, redline: 6, cruise: 50, top: 70, force: 8, origin: default }
    Armoured car: { kind: car, ease: -2, redline: 5, cruise: 45, top: 70, force: 7, origin: default }
    # Bikes
    Triumph Daytona 675:
      { kind: bike, ease: 1, redline: 3, cruise: 80, top: 155, force: 0, origin: reported, aliases: [Triumph Daytona] }
    BMW R1200 GS: { kind: bike, ease: 1, redline: 3, cruise: 75, top: 130, force: 0, origin: default }
    Ducati Panigale: { kind: bike, ease: 2, redline: 3, cruise: 110, top: 185, force: 0, origin: default }
    Harley-Davidson Road King: { kind: bike, ease: 0, redline: 4, cruise: 65, top: 105, force: 1, origin: default }
    Honda CRF450 trail bike: { kind: bike, ease: 2, redline: 3, cruise: 50, top: 85, force: 0, origin: default }
    Vespa scooter: { kind: bike, ease: 0, redline: 5, cruise: 35, top: 60, force: 0, origin: default }
    Snowmobile: { kind: bike, ease: 1, redline: 4, cruise: 50, top: 90, force: 1, origin: default }
    # Boats
    Cigarette boat: { kind: boat, ease: 2, redline: 3, cruise: 40, top: 85, force: 4, origin: reported }
    Riva Aquarama: { kind: boat, ease: 1, redline: 3, cruise: 30, top: 50, force: 3, origin: default }
    Rigid inflatable: { kind: boat, ease: 1, redline: 3, cruise: 30, top: 55, force: 1, origin: default }
    Jet ski: { kind: boat, ease: 2, redline: 3, cruise: 35, top: 65, force: 0, origin: default }
    Airboat: { kind: boat, ease: 0, redline: 4, cruise: 30, top: 55, force: 2, origin: default }
    Hovercraft: { kind: boat, ease: -1, redline: 4, cruise: 35, top: 60, force: 3, origin: default }
    Patrol boat: { kind: boat, ease: 0, redline: 4, cruise: 25, top: 45, force: 6, origin: default }
    Motor yacht: { kind: boat, ease: -1, redline: 5, cruise: 20, top: 35, force: 7, origin: default }
    Fishing trawler: { kind: boat, ease: -2, redline: 6, cruise: 8, top: 14, force: 7, origin: default }
    Mini submarine: { kind: boat, ease: -1, redline: 5, cruise: 5, top: 10, force: 3, origin: default }
    # Aircraft
    Bell 407 helicopter:
      { kind: aircraft, ease: 1, redline: 4, cruise: 130, top: 150, force: 1, origin: reported, aliases: [Bell 407] }
    MD 500 helicopter: { kind: aircraft, ease: 2, redline: 3, cruise: 135, top: 160, force: 0, origin: default }
    Mil Mi-8 helicopter: { kind: aircraft, ease: -1, redline: 5, cruise: 135, top: 155, force: 4, origin: default }
    Autogyro: { kind: aircraft, ease: 2, redline: 3, cruise: 70, top: 120, force: 0, origin: default }
    Cessna 172: { kind: aircraft, ease: 0, redline: 4, cruise: 125, top: 160, force: 1, origin: default }
    Pitts Special biplane: { kind: aircraft, ease: 2, redline: 2, cruise: 150, top: 200, force: 0, origin: default }
    Twin Otter seaplane: { kind: aircraft, ease: -1, redline: 5, cruise: 160, top: 195, force: 3, origin: default }
    Learjet 45: { kind: aircraft, ease: 0, redline: 4, cruise: 480, top: 530, force: 3, origin: default }
    Hawk jet trainer: { kind: aircraft, ease: 2, redline: 2, cruise: 500, top: 630, force: 2, origin: default }
    Hang glider: { kind: aircraft, ease: 0, redline: 5, cruise: 25, top: 50, force: 0, origin: default }
    # Without an engine
    On foot:
      { kind: foot, ease: 0, redline: 3, cruise: 8, top: 15, force: 0, origin: default, aliases: [foot, running] }
    Swimming: { kind: swimmer, ease: 0, redline: 3, cruise: 2, top: 4, force: 0, origin: default }
    Horse: { kind: horse, ease: 0, redline: 4, cruise: 20, top: 40, force: 1, origin: default }
