casino:
  title: The casino
  text: >-
    Each gambler makes two secret Gambling rolls, with bets between them. The first picks a row, from the best Quality
    down to a failure, and the second picks the hand in it. A row of one hand needs no second roll. The lowest hand
    wins, and a natural beats them all. That equal hands share the pot is Setpiece's own.
  origin: reported
  games:
    Baccarat:
      hands:
        - [natural]
        - [2]
        - [1, 2, 3, failure, failure]
        - [1, 3, 4, failure, failure]
        - [1, 4, 4, failure, failure]
    Chemin de fer:
      hands:
        - [natural]
        - [2, 2, 3, 4, failure]
        - [2, 3, 4, failure, failure]
        - [2, 3, 3, 4, failure]
        - [2, 3, 4, failure, failure]
    Blackjack:
      hands:
        - [natural]
        - [1, 2, 2, 3, failure]
        - [2, 2, 3, 4, failure]
        - [2, 3, 4, 4, failure]
        - [2, 3, 4, failure, failure]
    Poker:
      hands:
        - [natural, 1, 1, 2, 2]
        - [1, 2, 2, 2, 3]
        - [1, 2, 3, 3, 4]
        - [2, 3, 3, 4, failure]
        - [3, 4, 4, failure, failure]

appGambler:
  title: How the app bets
  text: >-
    The app sees only its own first roll. It raises once a hand when that roll is good enough, or as a bluff. It folds
    a poor roll when staying would cost more than a share of the pot.
  origin: default
  raisesAt: 2
  bluffPercent: 15
  foldsAt: 4
  foldOverPercent: 25
