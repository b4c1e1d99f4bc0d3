import { type Ask, plainRoll } from "../../../rules/roll.ts";
import { visibleScar } from "../fame.ts";
import type { BondPack } from "../pack.ts";
import type { Agent, BondEvent, BondPlay } from "../play.ts";
import { shiftedWound } from "./wounds.ts";

type Health = Pick<BondPlay, "wound" | "care">;

/** Days that do not finish a level count toward the next. */
export function rested({ wound: had, care }: Health, days: number, inHospital: boolean, { healing }: BondPack): Health {
  let [wound, left, hospital, carried] = [had, days, care?.hospital ?? 0, care?.days ?? 0];
  while (wound !== "none") {
    const isQuick = inHospital && hospital < healing.hospitalLevels;
    const needed = Math.max(1, (isQuick ? healing.hospitalDays : healing.restDays) - carried);
    if (left < needed) return { wound, care: { ...care, hospital, days: carried + left } };
    [wound, left, carried] = [shiftedWound(wound, -1), left - needed, 0];
    if (isQuick) hospital++;
  }
  return { wound };
}

/** Why First Aid can do nothing for them, as the end of a sentence that begins with their name. */
export function beyondFirstAid({ wound, care }: Health): string | undefined {
  if (wound === "none" || wound === "killed") return wound === "none" ? "is unhurt" : "is dead";
  if (care?.firstAid) return "has had First Aid for this wound";
  return care?.days === undefined ? undefined : "was wounded more than an hour ago";
}

/** A hero's wound may leave a scar. That is settled once, when it is first cared for. */
export function scarring({ choices, play }: Agent, pack: BondPack, ask: Ask): { text: string; events: BondEvent[] } {
  const upTo = choices.npc || play.care ? 0 : (pack.scars.percent[play.wound] ?? 0);
  const bands = [
    { upTo, value: true },
    { upTo: 100, value: false },
  ];
  const { places } = pack.scarPlaces;
  const isScarred = upTo > 0 && ask({ label: "Scar", sides: 100, bands });
  const place = isScarred && places[ask(plainRoll({ label: "Where the scar is", sides: places.length })) - 1];
  if (!place) return { text: "", events: [] };
  const scar = `A scar on the ${place.name}`;
  const fame = place.visible ? `, and ${pack.fame.scar} ${pack.words.fame}` : "";
  const events: BondEvent[] = place.visible ? visibleScar(scar, pack) : [{ type: "scar", text: scar }];
  return { text: `. It leaves a scar on the ${place.name}${fame}`, events };
}
