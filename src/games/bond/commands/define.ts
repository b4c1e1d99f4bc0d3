import { commandsFor } from "../../../rules/command.ts";
import type { BondKit } from "../kit.ts";

export const define = commandsFor<BondKit>();
