import { Swords } from "lucide-preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { CharacterTab, Starter } from "../../panels.ts";
import { HealthPanel, StartFight } from "./fight.tsx";

export { Fight as FightPanel, Report as CombatReport } from "./fight.tsx";

export const fightStarter: Starter<BondKit> = {
  label: "Fight",
  hint: "Pick the sides, and see the forecast",
  icon: Swords,
  wide: true,
  Form: StartFight,
};

export const healthTab: CharacterTab<BondKit> = {
  path: "health",
  label: "Health",
  Panel: HealthPanel,
};
