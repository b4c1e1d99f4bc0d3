import type { Options } from "../../rules/campaign.ts";
import type { Option } from "../../rules/game.ts";

export const OPTIONS: readonly Option[] = [
  { key: "currency", label: "Currency", help: "A sign such as $, or a name such as Livres or Credits.", default: "$" },
  {
    key: "fastCombat",
    label: "Fast combat",
    help: "Every hit lands on the lower torso and does its worst, with no roll for location or effect.",
    default: false,
  },
];

export function currencyOf({ currency }: Options = {}): string {
  return (typeof currency === "string" && currency.trim()) || "$";
}

/** "$11,715", "Lv 11,715" or "11,715 Livres". */
export function moneyText(amount: number, currency: string): string {
  const sign = amount < 0 ? "−" : "";
  const digits = String(Math.abs(amount)).replace(/\B(?=(\d{3})+$)/g, ",");
  if (currency.length > 2) return `${sign}${digits} ${currency}`;
  return `${sign}${currency}${/[a-z]$/i.test(currency) ? " " : ""}${digits}`;
}
