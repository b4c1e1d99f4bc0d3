/** In the layout that the Classified web app exports: an agent who has been on two missions. */
export const CLASSIFIED_BACKUP = {
  app: "classified-player",
  schema: 11,
  characters: [
    {
      identity: {
        name: "Oona Strand",
        gender: "female",
        rank: "rookie",
        heightBand: 4,
        weightBand: 4,
        height: "",
        weight: "",
        appearance: "goodlooking",
        profession: "milintel",
        professionYears: 1,
        portraitUrl: "oona.png",
        notes: "Left-handed",
      },
      attributes: { str: 9, dex: 12, wil: 10, per: 12, int: 10 },
      skills: { charisma: 2, driving: 8, firecombat: 11, handtohand: 6, lockpicking: 5, juggling: 1 },
      languages: [{ name: "Finnish", rank: 4 }],
      abilities: { chosen: "diving" },
      foe: ["polisci"],
      weaknesses: ["acrophobia", "personaltie"],
      state: { wound: "light", heroPoints: 5 },
      reputation: 58,
      scars: [{ location: "Left hand", note: "a burn" }],
      inventory: {
        items: [
          { name: "Walther PPK", kind: "weapon", qty: 1, weight: 0 },
          { name: "Ice axe", kind: "gear", qty: 2, weight: 2 },
        ],
        money: 120,
      },
      vehicles: [{ name: "Snowmobile", mods: [] }],
      xp: { total: 1750, spent: 1500 },
      missions: 2,
    },
  ],
};
