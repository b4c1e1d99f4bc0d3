import * as z from "zod/mini";
import { builtInPack, packKeys } from "../../rules/pack.ts";
import { lazy, type Schema } from "../../rules/schema.ts";
import combat from "./combat/combat.yaml";
import { combatRules } from "./combat/rules.ts";
import { bodyRules } from "./pack/body.ts";
import body from "./pack/body.yaml";
import { campaignRules } from "./pack/campaign.ts";
import campaign from "./pack/campaign.yaml";
import { creationRules } from "./pack/creation.ts";
import creation from "./pack/creation.yaml";
import { crossCheck } from "./pack/cross-check.ts";
import { equipmentRules } from "./pack/equipment.ts";
import equipment from "./pack/equipment.yaml";
import { taskRules } from "./pack/tasks.ts";
import tasks from "./pack/tasks.yaml";

function sections() {
  return z.strictObject({
    ...packKeys(),
    ...creationRules(),
    ...bodyRules(),
    ...taskRules(),
    ...combatRules(),
    ...campaignRules(),
    ...equipmentRules(),
  });
}

export type AdPack = z.infer<ReturnType<typeof sections>>;

export const packSchema: () => Schema<AdPack> = lazy(() => sections().check(crossCheck()));

export const PACK: AdPack = builtInPack([creation, body, tasks, combat, campaign, equipment]);
