import { Swords } from "lucide-preact";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import type { CharacterTab, Starter } from "../../panels.ts";
import { deferred } from "../../parts/deferred.tsx";

export const FightPanel = deferred(() => import("./fight.tsx").then((module) => module.Fight));

export const CombatReport = deferred(() => import("./fight.tsx").then((module) => module.Report));

export const fightStarter: Starter<AdKit> = {
  label: "Fight",
  hint: "Pick the sides, and see the forecast",
  icon: Swords,
  wide: true,
  Form: deferred(() => import("./fight.tsx").then((module) => module.StartFight)),
};

export const healthTab: CharacterTab<AdKit> = {
  path: "health",
  label: "Health",
  Panel: deferred(() => import("./fight.tsx").then((module) => module.HealthPanel)),
};
