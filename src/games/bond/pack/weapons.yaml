weapons:
  title: Firearms
  text: Ranges are in feet. A weapon jams on its jam roll or more, and reloading takes that many rounds.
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
