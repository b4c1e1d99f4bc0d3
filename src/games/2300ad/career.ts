import { entryOf } from "../../rules/names.ts";
import type { AdPack } from "./pack.ts";

export type Career = AdPack["careers"]["list"][string];

/** How close a skill lies to a career, which sets its price. */
export type Tier = keyof AdPack["training"]["prices"];

export function careerOf(name: string | undefined, pack: AdPack): Career | undefined {
  return name === undefined ? undefined : entryOf(pack.careers.list, name);
}

export function careerTitle(name: string, pack: AdPack): string {
  return careerOf(name, pack)?.title ?? name;
}

export function tierOf(skill: string, career: Career): Tier {
  if (Object.hasOwn(career.initial, skill) || career.primary.includes(skill)) return "primary";
  return career.related?.includes(skill) ? "related" : "other";
}

/** The career points that one level costs at creation. */
export function levelPrice(skill: string, career: Career, pack: AdPack): number {
  return pack.training.prices[tierOf(skill, career)];
}
