import * as z from "zod/mini";
import { builtInPack, packKeys } from "../../rules/pack.ts";
import { type Checked, lazy } from "../../rules/schema.ts";
import casino from "./casino/casino.yaml";
import { casinoRules } from "./casino/rules.ts";
import chase from "./chase/chase.yaml";
import garage from "./chase/garage.yaml";
import { chaseRules } from "./chase/rules.ts";
import combat from "./combat/combat.yaml";
import { combatRules } from "./combat/rules.ts";
import { backgroundRules } from "./pack/background.ts";
import background from "./pack/background.yaml";
import bond1983 from "./pack/bond-1983.yaml";
import classified from "./pack/classified.yaml";
import { creationRules } from "./pack/creation.ts";
import creation from "./pack/creation.yaml";
import { crossCheck } from "./pack/cross-check.ts";
import { experienceRules } from "./pack/experience.ts";
import experience from "./pack/experience.yaml";
import { qBranchRules } from "./pack/q-branch.ts";
import qBranch from "./pack/q-branch.yaml";
import { resolutionRules } from "./pack/resolution.ts";
import resolution from "./pack/resolution.yaml";
import { skillRules } from "./pack/skills.ts";
import skills from "./pack/skills.yaml";
import { weaponRules } from "./pack/weapons.ts";
import weapons from "./pack/weapons.yaml";
import people from "./people/people.yaml";
import { peopleRules } from "./people/rules.ts";

const SECTIONS = [
  resolution,
  creation,
  skills,
  background,
  experience,
  qBranch,
  weapons,
  combat,
  chase,
  garage,
  people,
  casino,
];

export const packSchema = lazy(() =>
  z
    .strictObject({
      ...packKeys(),
      ...resolutionRules(),
      ...creationRules(),
      ...skillRules(),
      ...backgroundRules(),
      ...experienceRules(),
      ...qBranchRules(),
      ...weaponRules(),
      ...combatRules(),
      ...chaseRules(),
      ...peopleRules(),
      ...casinoRules(),
    })
    .check(crossCheck()),
);

export type BondPack = Checked<typeof packSchema>;

export const PACK_NAMES = ["bond", "bond-1983", "classified"] as const;

export const PACKS: Readonly<Record<(typeof PACK_NAMES)[number], () => BondPack>> = {
  bond: lazy(() => builtInPack<BondPack>(SECTIONS)),
  "bond-1983": lazy(() => builtInPack<BondPack>(SECTIONS, bond1983)),
  classified: lazy(() => builtInPack<BondPack>(SECTIONS, classified)),
};
