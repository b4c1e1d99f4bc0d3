import { Swords } from "lucide-preact";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import type { CharacterTab, Starter } from "../../panels.ts";
import { HealthPanel, StartFight } from "./fight.tsx";

export { Fight as FightPanel, Report as CombatReport } from "./fight.tsx";

export const fightStarter: Starter<AdKit> = {
  label: "Fight",
  hint: "Pick the sides, and see the forecast",
  icon: Swords,
  wide: true,
  Form: StartFight,
};

export const healthTab: CharacterTab<AdKit> = {
  path: "health",
  label: "Health",
  Panel: HealthPanel,
};
