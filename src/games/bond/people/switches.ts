import type { Options } from "../../../rules/campaign.ts";
import type { Option } from "../../../rules/game.ts";

export const PEOPLE_OPTIONS: readonly Option[] = [
  {
    key: "seduction",
    label: "Seduction",
    help: "Switched off, it appears nowhere in play.",
    default: true,
    rules: ["seduction", "setbacks"],
  },
  {
    key: "torture",
    label: "Torture",
    help: "Switched off, it appears nowhere in play.",
    default: true,
    rules: ["torture"],
  },
];

/** Whether the campaign does without that skill. */
export function isSwitchedOff(skill: string, options: Options = {}): boolean {
  return PEOPLE_OPTIONS.some(({ key, label }) => label === skill && options[key] === false);
}
