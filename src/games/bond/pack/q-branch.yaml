gadgets:
  title: Q Branch gadgets
  text: Each is lent for one mission. Its modifier is offered on the rolls that it helps.
  origin: default
  list:
    Safecracker's Cigarette Case:
      text: Clamp it beside the dial and it listens to the tumblers. The cigarettes are real, and worse for you.
      helps: { rolls: [Lockpicking and Safecracking], ease: 3, when: on a safe }
    Skeleton Collar Stays:
      text: Two slivers of spring steel that open most doors in Europe and keep a collar crisp.
      helps: { rolls: [Lockpicking and Safecracking], ease: 2, when: on a lock }
    Acid Fountain Pen:
      text: Eats through a hasp in a minute. Do not lend it to anyone who chews pens.
      helps: { rolls: [Lockpicking and Safecracking, Strength], ease: 4, when: against metal }
      uses: 2
    Laser Wristwatch:
      text: Cuts a quarter inch of steel, and loses four seconds a day doing it.
      helps: { rolls: [Lockpicking and Safecracking, Demolitions], ease: 3, when: cutting through }
      uses: 3
    Plastique Toothpaste:
      text: Squeeze along the hinge and stand well back. The detonator is in the floss.
      helps: { rolls: [Demolitions], ease: 3 }
      uses: 2
    Bomb-Sniffing Lighter:
      text: The flame burns green near explosives. The Branch concedes that the method has a flaw.
      helps: { rolls: [Demolitions, Sixth Sense], ease: 2, when: finding or defusing a bomb }
    Cipher Compact:
      text: A rotor machine under the face powder. It has broken three navies and one nail.
      helps: { rolls: [Cryptography], ease: 3 }
    Bug-Sweeping Razor:
      text: Purrs near a microphone and growls near a camera. Shaves indifferently.
      helps: { rolls: [Electronics, Perception], ease: 3, when: searching for bugs }
    Alarm-Foxing Cufflinks:
      text: Clip one to each side of the circuit, and it believes that the window is still shut.
      helps: { rolls: [Electronics], ease: 3, when: against an alarm }
      uses: 2
    Cocktail-Shaker Laboratory:
      text: Names any poison in ninety seconds. The sample must be shaken.
      helps: { rolls: [Science], ease: 2 }
    Geiger Travel Clock:
      text: If it ticks faster than once a second, change hotels.
      helps: { rolls: [Science, Perception], ease: 3, when: tracing radiation }
    Second Face:
      text: A latex mask cast from three photographs. Avoid saunas and soup.
      helps: { rolls: [Disguise], ease: 4 }
      uses: 1
    Reversible Dinner Jacket:
      text: A guest on one side and a waiter on the other. Nobody has ever looked at the waiter.
      helps: { rolls: [Disguise, Evasion], ease: 2, when: in a crowd }
    Voice Lozenges:
      text: An octave lower for an hour. Blackcurrant only.
      helps: { rolls: [Disguise, Charisma], ease: 2, when: passing as someone else }
      uses: 4
    Forger's Passport Wallet:
      text: Six nationalities and a little press for the visas. You are a dentist in all of them.
      helps: { rolls: [Charisma], ease: 2, when: with officials }
    Whispering Earring:
      text: A retired diplomat in London tells you which fork, which title and which subject to avoid.
      helps: { rolls: [Local Customs, Connoisseur], ease: 2 }
    Scent Number Nine:
      text: Eleven years in development. Two of the chemists have since married.
      helps: { rolls: [Seduction], ease: 1 }
      uses: 3
    Card-Reading Spectacles:
      text: They see the backs of the house's cards as the printer did. Winnings belong to the Treasury.
      helps: { rolls: [Gambling], ease: 2, when: at cards }
    Magnetic Signet Ring:
      text: Draws a key from a pocket or a roulette ball to red. Keep it away from the compass.
      helps: { rolls: [Pickpocket, Gambling], ease: 2, when: on something steel }
    Truth Sugar:
      text: One lump for candour, two for the whole childhood.
      helps: { rolls: [Interrogation], ease: 3 }
      uses: 2
    Lie-Detecting Gloves:
      text: Shake hands, keep hold, and ask. The left thumb tingles at a falsehood.
      helps: { rolls: [Interrogation, Sixth Sense], ease: 1, when: face to face }
    Whisper-Soled Brogues:
      text: Silent on gravel, parquet and nightingale floors. Brown only, so not after six.
      helps: { rolls: [Stealth], ease: 2 }
    Night Opera Glasses:
      text: Midnight looks like a green afternoon. They also improve the opera.
      helps: { rolls: [Perception, Sixth Sense, Fire Combat], ease: 2, when: in the dark }
    Smoke Cigars:
      text: Each fills a ballroom in four seconds. Light the end without the band.
      helps: { rolls: [Evasion, Stealth], ease: 3, when: getting away }
      uses: 3
    Piton Belt:
      text: Seventy feet of wire and a rocket in the buckle. Wear braces as well.
      helps: { rolls: [Mountaineering], ease: 3 }
      uses: 2
    Limpet Gloves:
      text: They hold on glass, marble and wet steel. Letting go takes practice.
      helps: { rolls: [Mountaineering], ease: 2, when: on a smooth wall }
    Pocket Rebreather:
      text: The size of a cigar tube, and good for four minutes if you stay calm about the sharks.
      helps: { rolls: [Diving], ease: 3 }
      uses: 2
    Buttonhole Camera:
      text: Thirty-six exposures in a carnation. Please do not water it.
      helps: { rolls: [Photography], ease: 2 }
    Surgeon's Hip Flask:
      text: Sutures, plasma and a stiff brandy, in the order that they are needed.
      helps: { rolls: [First Aid], ease: 3 }
      uses: 3
    Steadying Mints:
      text: For ten minutes nothing hurts and nothing frightens you. The eleventh is vivid.
      helps: { rolls: [Willpower], ease: 2 }
      uses: 2
    Homing Shirt Stud:
      text: Drop it in a pocket or a glove box, and follow at a civilised distance.
      helps: { rolls: [Driving, Boating, Piloting, Evasion], ease: 2, when: tailing }
    Lipstick Pistol:
      text: One shot, in a shade called Regret.
      weapon: { ease: -1, shots: 1, rounds: 1, damageClass: D, close: 10, long: [20, 30], jam: 98, draw: 2, reload: 3 }
    Wrist Dart Gun:
      text: Fired by a flick of the wrist. Agents are reminded not to hail taxis.
      weapon: { ease: 0, shots: 1, rounds: 5, damageClass: E, close: 15, long: [30, 50], jam: 98, draw: 3, reload: 3 }
    Umbrella Rifle:
      text: Accurate to three hundred yards. Leaks.
      weapon:
        { ease: 1, shots: 1, rounds: 2, damageClass: H, close: 150, long: [600, 900], jam: 98, draw: -2, reload: 3 }
    Palm-Print Pistol:
      text: It fires for your hand and no other, which settles most arguments about who is holding the gun.
      weapon: { ease: 2, shots: 2, rounds: 7, damageClass: F, close: 30, long: [120, 180], jam: 99, draw: 1, reload: 1 }
    Rocket Cigarette:
      text: Aim, inhale, and give up smoking.
      weapon: { ease: -1, shots: 1, rounds: 1, damageClass: J, close: 20, long: [60, 90], jam: 96, draw: 0, reload: 5 }
    Sword Cane:
      text: Thirty inches of Sheffield steel. The limp is your own affair.
      blow: 3
    Toe-Cap Blade:
      text: Click your heels to open it. Close it before dancing.
      blow: 1
    Stun Signet:
      text: Forty thousand volts behind the family crest.
      blow: 2
    Savile Row Armour:
      text: A waistcoat that stops a pistol round without spoiling the line. Three fittings are required.
      armour: 2
    Ballistic Raincoat:
      text: Proof against a submachine gun, and showerproof.
      armour: 3
    Rocket Pack:
      text: Twenty-one seconds of flight. Count them.
      large: true
      helps: { rolls: [Evasion, Mountaineering], ease: 5, when: straight up }
      uses: 1
    Crocodile Submersible:
      text: Seats one, lying down. Has twice been courted.
      large: true
      helps: { rolls: [Diving, Stealth], ease: 4, when: in the water }
    Laundry-Van Listening Post:
      text: Hears every telephone on the street. It has to take in some laundry for cover.
      large: true
      helps: { rolls: [Electronics, Cryptography], ease: 4, when: eavesdropping }

motorPool:
  title: The motor pool
  text: Q Branch lends any machine in the garage, and has an opinion of each.
  origin: default
  remarks:
    Aston Martin DBS: The Branch has issued six and been handed back one door.
    BMW 550i: Fast, grey and parked outside every ministry in Europe.
    Ford Crown Victoria: In America, traffic slows down and sits up straight around it.
    Ford E-150 van: Comes with four sets of lettering. The florist gets the fewest questions.
    Alfa Romeo 159: Beautiful, and starts more often than you have heard.
    Aston Martin DB5: Older than you are, and with a better service record.
    Audi RS6: Room for a defector, his family and the dog, at a hundred and seventy.
    Bentley Continental GT: Two and a half tons of drawing room, in a hurry.
    Citroën 2CV: Nobody has ever believed that it was the getaway car.
    Ferrari F355: For cover as somebody who wants to be looked at.
    Fiat 500: Goes down steps, through arcades and, once, into a lift.
    Ford Mustang: Superb until the first corner.
    Jaguar E-Type: The bonnet arrives some time before the agent.
    Jaguar XKR: Usually driven by the other side. We should like to know why.
    Lada Riva: Invisible east of Vienna. The heater has one setting.
    Land Rover Defender: Goes anywhere, eventually.
    Lotus Esprit: This one does not go under water. Please stop asking.
    Mercedes S-Class: Barriers rise at the sight of it.
    Mini Cooper S: Issued in threes, for some reason.
    Porsche 911 Turbo: If in doubt, do not lift your foot. If not in doubt, the same.
    Range Rover: Equally at home on a grouse moor and in a hotel lobby.
    Rolls-Royce Phantom: It does not flee. It proceeds.
    London taxi: Turns on a sixpence. You may keep the tips.
    Tuk-tuk: Three wheels, of which two are generally on the ground.
    Double-decker bus: Becomes a single-decker at the first low bridge.
    Articulated lorry: The answer to a roadblock, if not to the question of what comes next.
    Armoured car: For when the cover is already blown.
    Triumph Daytona 675: A helmet is provided, and will ruin your hair.
    BMW R1200 GS: Crosses a desert before lunch, with panniers for the lunch.
    Ducati Panigale: The Branch asks that you make a will first.
    Harley-Davidson Road King: They will hear you coming from the previous country.
    Honda CRF450 trail bike: Treats a roof as a road with a view.
    Vespa scooter: The quickest thing in Rome, and it seats an accomplice.
    Snowmobile: For leaving a mountain clinic without settling the bill.
    Cigarette boat: Confiscated from a smuggler, who would like a word.
    Riva Aquarama: Twenty coats of varnish. We shall be counting.
    Rigid inflatable: Black, quiet and wet.
    Jet ski: There is no dignified way to arrive on one.
    Airboat: A tea tray with a propeller. Alligators dislike it.
    Hovercraft: Ignores the difference between land and sea, and most of the steering.
    Patrol boat: The Navy thinks that it is being repainted.
    Motor yacht: Sleeps eight, of whom one will be working for somebody else.
    Fishing trawler: More aerials than nets. The smell is authentic.
    Mini submarine: Not for agents with a Fear of Enclosed Spaces, or long legs.
    Bell 407 helicopter: Lands on any lawn, once.
    MD 500 helicopter: An egg with a temper.
    Mil Mi-8 helicopter: If it stops leaking oil, it has run out.
    Autogyro: Travels in four suitcases. There is always one bolt left over.
    Cessna 172: So dull that radar operators forget it while looking at it.
    Pitts Special biplane: As happy upside down, which is more than can be said for the passenger.
    Twin Otter seaplane: Any lagoon is an airport.
    Learjet 45: Registered to a shipping firm in Panama, as is the pilot.
    Hawk jet trainer: The yellow and black handle is not the seat adjuster.
    Hang glider: Silent, cheap and strictly one way.

modifications:
  title: Vehicle modifications
  text: Q Branch fits any of these to a vehicle that it lends.
  origin: default
  list:
    Armour Plate:
      text: Doors like a bank vault, and much the same to park.
      armour: 4
      speed: -10
    Bulletproof Glass:
      text: It stars prettily and holds. Do not wind it down to shoot back.
      armour: 2
    Supercharger:
      text: Behind the switch marked Demist.
      speed: 30
    Racing Suspension:
      text: Corners as if on rails, and rides as if on sleepers.
      ease: 1
    Gyro Stabiliser:
      text: Keeps the right side up long after the driver has stopped trying.
      redline: -1
    Self-Sealing Tyres:
      text: They shrug off nails, bullets and most of Naples.
      safety: 1
    Ram Bumpers:
      text: They extend by a foot, and settle the right of way.
      force: 2
    Hub Scythes:
      text: An idea of Boudicca's, in chrome.
      force: 1
    Oil Slick:
      text: Four gallons from behind the rear lamps. Best on a bend with a view.
      hinder: -3
      uses: 2
    Smoke Screen:
      text: A London fog, to take abroad.
      hinder: -2
      uses: 3
    Caltrop Dispenser:
      text: Two hundred spikes. The Branch would like them back.
      hinder: -4
      uses: 1
    Infrared Windscreen:
      text: Drive at midnight with the lamps off. Other motorists may not appreciate it.
      night: true
    Wing Machine Guns:
      text: Behind the indicators, so signal with care.
      weapon: I
    Headlamp Rockets:
      text: Dipped, main beam, and this.
      weapon: K
