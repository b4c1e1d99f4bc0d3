import type { Layouts } from "../layouts.ts";

export const layouts: Layouts = {
  printer: () => import("./printed.ts"),
  paper: () => import("./paper.ts"),
  rows: () => import("./rows.ts"),
  actor: () => import("./actor.ts"),
  schema: () => import("./schema.ts"),
  apps: [],
};
