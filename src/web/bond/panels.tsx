import type { BondKit } from "../../games/bond/kit.ts";
import type { GamePanels } from "../panels.ts";
import { Builder } from "./builder/builder.tsx";
import { Sheet } from "./sheet/sheet.tsx";

export const panels: GamePanels<BondKit> = {
  Builder,
  Sheet,
  tabs: [],
  reports: {},
  setpieces: {},
  starters: [],
};
