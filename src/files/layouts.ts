import type { Persona, Sheet } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
import { entryOf } from "../rules/names.ts";
import type { Result } from "../rules/problem.ts";
import type { ActorParts } from "./actor-parts.ts";
import type { Arrival, RowLayout } from "./columns.ts";
import type { Imported } from "./imported.ts";
import type { Rules } from "./pack-file.ts";
import type { Paper } from "./pdf/parts.ts";
import type { Block } from "./printed.ts";
import type { JsonSchema, Naming } from "./schema-parts.ts";

/** Reads another app's backup, or gives nothing if the data is not that app's. */
interface AppReader {
  readBackup(data: Record<string, unknown>, arrival: Arrival): Promise<Result<Imported> | undefined>;
}

/** Each game's part in the formats. A part is loaded when it is first needed. */
interface Layouts<K extends Kit = Kit> {
  printer(): Promise<{ printed(sheet: K["sheet"], pack: K["pack"]): Block[] }>;
  paper(): Promise<Paper<K>>;
  rows(): Promise<RowLayout<K>>;
  actor(): Promise<{ actorParts(persona: Persona<K>, sheet: K["sheet"], pack: K["pack"]): ActorParts }>;
  schema(): Promise<{ ownKeys(pack: K["pack"], naming: Naming): Record<string, JsonSchema> }>;
  readonly apps: readonly (() => Promise<AppReader>)[];
}

const LAYOUTS: Readonly<Record<string, Layouts>> = {
  bond: {
    printer: () => import("./bond/printed.ts"),
    paper: () => import("./bond/paper.ts"),
    rows: () => import("./bond/rows.ts"),
    actor: () => import("./bond/actor.ts"),
    schema: () => import("./bond/schema.ts"),
    apps: [() => import("./bond/classified-app.ts")],
  },
  "2300ad": {
    printer: () => import("./2300ad/printed.ts"),
    paper: () => import("./2300ad/paper.ts"),
    rows: () => import("./2300ad/rows.ts"),
    actor: () => import("./2300ad/actor.ts"),
    schema: () => import("./2300ad/schema.ts"),
    apps: [],
  },
};

export function layoutsOf(game: string): Layouts {
  const layouts = entryOf(LAYOUTS, game);
  if (!layouts) throw new Error(`The game "${game}" has no layouts.`);
  return layouts;
}

export function appReaders(): Layouts["apps"] {
  return Object.values(LAYOUTS).flatMap(({ apps }) => apps);
}

export async function printedSheet({ game, pack }: Rules, sheet: Sheet): Promise<Block[]> {
  return (await layoutsOf(game.id).printer()).printed(sheet, pack);
}
