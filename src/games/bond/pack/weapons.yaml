weapons:
  title: Firearms
  text: >-
    Ranges are in feet. A weapon jams on its jam roll or more, and reloading takes that many rounds. Those marked
    default have Setpiece's own figures, on the same scale.
  origin: reported
  list:
    Walther PPK:
      {
        aliases: [PPK],
        ease: 1,
        shots: 2,
        rounds: 7,
        damageClass: E,
        close: 30,
        long: [120, 180],
        jam: 98,
        draw: 1,
        reload: 1,
      }
    Walther P99:
      {
        aliases: [P99],
        ease: 1,
        shots: 3,
        rounds: 15,
        damageClass: F,
        close: 30,
        long: [120, 200],
        jam: 98,
        draw: 0,
        reload: 1,
      }
    Beretta 950:
      { ease: 0, shots: 2, rounds: 6, damageClass: E, close: 20, long: [80, 120], jam: 98, draw: 0, reload: 1 }
    Beretta M9:
      { ease: 0, shots: 3, rounds: 15, damageClass: F, close: 40, long: [100, 200], jam: 99, draw: 0, reload: 1 }
    Browning Hi-Power:
      { ease: 0, shots: 3, rounds: 13, damageClass: G, close: 30, long: [130, 190], jam: 99, draw: 0, reload: 1 }
    Glock 19: { ease: 0, shots: 3, rounds: 15, damageClass: F, close: 30, long: [80, 180], jam: 99, draw: 1, reload: 1 }
    S&W 640:
      {
        aliases: [Smith & Wesson 640],
        ease: 0,
        shots: 1,
        rounds: 5,
        damageClass: H,
        close: 30,
        long: [80, 130],
        jam: 99,
        draw: 0,
        reload: 2,
      }
    Uzi:
      {
        ease: 0,
        shots: 2,
        rounds: 32,
        damageClass: F,
        burst: { ease: 0, rounds: 8, damageClass: I },
        close: 100,
        long: [400, 600],
        jam: 96,
        draw: -2,
        reload: 2,
      }
    MP5:
      {
        ease: 0,
        shots: 2,
        rounds: 30,
        damageClass: F,
        burst: { ease: 0, rounds: 6, damageClass: I },
        close: 120,
        long: [450, 700],
        jam: 99,
        draw: -2,
        reload: 1,
      }
    AK-74M:
      {
        ease: 1,
        shots: 2,
        rounds: 30,
        damageClass: I,
        burst: { ease: 0, rounds: 10, damageClass: L },
        close: 200,
        long: [1000, 1400],
        jam: 98,
        draw: -3,
        reload: 2,
      }
    Mossberg 590A1:
      { ease: 0, shots: 2, rounds: 8, damageClass: H, close: 60, long: [150, 350], jam: 99, draw: -2, reload: 3 }
    Walther WA-2000:
      {
        aliases: [WA-2000],
        ease: 2,
        shots: 1,
        rounds: 6,
        damageClass: J,
        close: 800,
        long: [2200, 4500],
        jam: 99,
        draw: -3,
        reload: 2,
      }
    Speargun:
      { ease: 0, shots: 1, rounds: 1, damageClass: G, close: 40, long: [100, 180], jam: 99, draw: -2, reload: 3 }
    Walther P38:
      {
        aliases: [P38],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 8,
        damageClass: F,
        close: 30,
        long: [110, 170],
        jam: 98,
        draw: 0,
        reload: 1,
      }
    Luger P08:
      {
        aliases: [Luger],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 8,
        damageClass: F,
        close: 30,
        long: [120, 180],
        jam: 96,
        draw: 0,
        reload: 1,
      }
    Makarov PM:
      {
        aliases: [Makarov],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 8,
        damageClass: E,
        close: 30,
        long: [90, 150],
        jam: 99,
        draw: 1,
        reload: 1,
      }
    Tokarev TT-33:
      {
        aliases: [Tokarev],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 8,
        damageClass: F,
        close: 30,
        long: [120, 190],
        jam: 98,
        draw: 0,
        reload: 1,
      }
    Colt M1911:
      {
        aliases: [Colt 45],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 7,
        damageClass: G,
        close: 30,
        long: [110, 170],
        jam: 98,
        draw: 0,
        reload: 1,
      }
    Colt Detective Special:
      {
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 6,
        damageClass: F,
        close: 20,
        long: [70, 110],
        jam: 100,
        draw: 1,
        reload: 2,
      }
    Colt Python:
      {
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 6,
        damageClass: H,
        close: 40,
        long: [140, 220],
        jam: 100,
        draw: -1,
        reload: 2,
      }
    S&W Model 29:
      {
        aliases: [Smith & Wesson 29],
        origin: default,
        ease: 0,
        shots: 1,
        rounds: 6,
        damageClass: I,
        close: 40,
        long: [150, 250],
        jam: 100,
        draw: -1,
        reload: 2,
      }
    High Standard HDM:
      {
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 10,
        damageClass: D,
        close: 30,
        long: [100, 160],
        jam: 98,
        draw: 0,
        reload: 1,
      }
    Derringer:
      {
        origin: default,
        ease: -1,
        shots: 1,
        rounds: 2,
        damageClass: E,
        close: 15,
        long: [30, 50],
        jam: 100,
        draw: 2,
        reload: 2,
      }
    CZ 75:
      {
        origin: default,
        ease: 0,
        shots: 3,
        rounds: 16,
        damageClass: F,
        close: 40,
        long: [120, 200],
        jam: 99,
        draw: 0,
        reload: 1,
      }
    HK P7:
      {
        origin: default,
        ease: 1,
        shots: 3,
        rounds: 8,
        damageClass: F,
        close: 30,
        long: [100, 170],
        jam: 99,
        draw: 1,
        reload: 1,
      }
    SIG P226:
      {
        origin: default,
        ease: 1,
        shots: 3,
        rounds: 15,
        damageClass: F,
        close: 40,
        long: [120, 200],
        jam: 99,
        draw: 0,
        reload: 1,
      }
    Desert Eagle:
      {
        origin: default,
        ease: -1,
        shots: 1,
        rounds: 7,
        damageClass: I,
        close: 40,
        long: [150, 260],
        jam: 97,
        draw: -2,
        reload: 1,
      }
    FN Five-seveN:
      {
        origin: default,
        ease: 0,
        shots: 3,
        rounds: 20,
        damageClass: G,
        close: 40,
        long: [150, 240],
        jam: 99,
        draw: 0,
        reload: 1,
      }
    SIG P365:
      {
        origin: default,
        ease: 0,
        shots: 3,
        rounds: 10,
        damageClass: F,
        close: 25,
        long: [70, 130],
        jam: 99,
        draw: 2,
        reload: 1,
      }
    Sterling L2A3:
      {
        aliases: [Sterling],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 34,
        damageClass: F,
        burst: { ease: 0, rounds: 8, damageClass: I },
        close: 100,
        long: [380, 580],
        jam: 98,
        draw: -2,
        reload: 2,
      }
    Skorpion vz. 61:
      {
        aliases: [Skorpion],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 20,
        damageClass: E,
        burst: { ease: -1, rounds: 7, damageClass: H },
        close: 50,
        long: [180, 300],
        jam: 97,
        draw: 0,
        reload: 1,
      }
    MAC-10:
      {
        aliases: [Ingram],
        origin: default,
        ease: -1,
        shots: 2,
        rounds: 30,
        damageClass: G,
        burst: { ease: -1, rounds: 10, damageClass: J },
        close: 40,
        long: [150, 260],
        jam: 96,
        draw: -1,
        reload: 1,
      }
    FN P90:
      {
        aliases: [P90],
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 50,
        damageClass: G,
        burst: { ease: 0, rounds: 8, damageClass: J },
        close: 130,
        long: [450, 650],
        jam: 99,
        draw: -1,
        reload: 2,
      }
    HK MP7:
      {
        aliases: [MP7],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 40,
        damageClass: G,
        burst: { ease: 0, rounds: 8, damageClass: J },
        close: 110,
        long: [400, 600],
        jam: 99,
        draw: -1,
        reload: 1,
      }
    AKM:
      {
        aliases: [AK-47],
        origin: default,
        ease: 0,
        shots: 2,
        rounds: 30,
        damageClass: I,
        burst: { ease: -1, rounds: 10, damageClass: L },
        close: 180,
        long: [800, 1200],
        jam: 99,
        draw: -3,
        reload: 2,
      }
    M16A1:
      {
        aliases: [M16],
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 20,
        damageClass: I,
        burst: { ease: 0, rounds: 10, damageClass: K },
        close: 220,
        long: [1000, 1500],
        jam: 97,
        draw: -3,
        reload: 1,
      }
    FN FAL:
      {
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 20,
        damageClass: J,
        close: 250,
        long: [1200, 1900],
        jam: 98,
        draw: -3,
        reload: 2,
      }
    Steyr AUG:
      {
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 30,
        damageClass: I,
        burst: { ease: 0, rounds: 10, damageClass: K },
        close: 220,
        long: [1000, 1500],
        jam: 99,
        draw: -2,
        reload: 2,
      }
    HK416:
      {
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 30,
        damageClass: I,
        burst: { ease: 1, rounds: 10, damageClass: K },
        close: 200,
        long: [950, 1400],
        jam: 99,
        draw: -2,
        reload: 1,
      }
    ArmaLite AR-7:
      {
        aliases: [AR-7],
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 8,
        damageClass: E,
        close: 100,
        long: [300, 450],
        jam: 97,
        draw: -3,
        reload: 1,
      }
    Dragunov SVD:
      {
        aliases: [Dragunov],
        origin: default,
        ease: 1,
        shots: 1,
        rounds: 10,
        damageClass: J,
        close: 600,
        long: [1800, 3200],
        jam: 99,
        draw: -3,
        reload: 2,
      }
    Barrett M82:
      {
        origin: default,
        ease: 1,
        shots: 1,
        rounds: 10,
        damageClass: L,
        close: 900,
        long: [3000, 5500],
        jam: 98,
        draw: -4,
        reload: 3,
      }
    Sawn-off Shotgun:
      {
        aliases: [Sawed-off Shotgun],
        origin: default,
        ease: 1,
        shots: 2,
        rounds: 2,
        damageClass: H,
        close: 20,
        long: [50, 90],
        jam: 100,
        draw: -1,
        reload: 2,
      }
    Benelli M4:
      {
        origin: default,
        ease: 0,
        shots: 3,
        rounds: 7,
        damageClass: H,
        close: 60,
        long: [150, 350],
        jam: 99,
        draw: -2,
        reload: 3,
      }
    Crossbow:
      {
        origin: default,
        ease: 0,
        shots: 1,
        rounds: 1,
        damageClass: F,
        close: 60,
        long: [150, 250],
        jam: 100,
        draw: -3,
        reload: 3,
      }
