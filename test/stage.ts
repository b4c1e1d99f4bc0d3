import { newCampaign } from "./campaign.ts";

const scores = (score: number) => ({ STR: score, DEX: score, WIL: score, PER: score, INT: score });

const SKILLS = ["Driving", "Boating", "Piloting", "Evasion", "Riding", "Diving", "Fire Combat", "Sixth Sense"];
const TALENTS = ["Charisma", "Gambling", "Interrogation", "Torture", "Local Customs"];

/**
 * A Bond campaign for trying scenes. Ann plays Nadia and Bob plays Omar, against Vogel and Kranz. Every characteristic
 * is 10, and every skill below has a Primary Chance of 15. Nadia's Seduction is 12, and her looks add nothing.
 */
export async function stage(options: Parameters<typeof newCampaign>[1] = {}) {
  const table = await newCampaign("bond", options);
  const [ann, bob] = [await table.seat("Ann"), await table.seat("Bob")];
  const skills = { ...Object.fromEntries([...SKILLS, ...TALENTS].map((name) => [name, 5])), Seduction: 5 };
  const cast = { Nadia: ann, Omar: bob, Vogel: undefined, Kranz: undefined };
  for (const [name, seat] of Object.entries(cast)) {
    const own = seat ? { appearance: "Good Looking" } : { npc: true, survivalPoints: 2 };
    const choices = { name, characteristics: scores(10), skills, gear: ["Walther PPK"], ...own };
    await table.send({ type: "create", choices }, { id: name.toLowerCase(), seat });
  }
  return { ...table, ann, bob, play: (character: string) => table.view().characters[character].play };
}
