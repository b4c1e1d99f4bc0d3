import type { Persona, Sheet } from "../rules/character.ts";
import type { Kit } from "../rules/kit.ts";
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

/** A game's part in the formats, which its folder exports as `layouts`, from `layouts.ts`. Each is loaded on demand. */
export interface Layouts<K extends Kit = Kit> {
  printer(): Promise<{ printed(sheet: K["sheet"], pack: K["pack"]): Block[] }>;
  paper(): Promise<Paper<K>>;
  rows(): Promise<RowLayout<K>>;
  actor(): Promise<{ actorParts(persona: Persona<K>, sheet: K["sheet"], pack: K["pack"]): ActorParts }>;
  schema(): Promise<{ ownKeys(pack: K["pack"], naming: Naming): Record<string, JsonSchema> }>;
  readonly apps: readonly (() => Promise<AppReader>)[];
}

const LAYOUTS = import.meta.glob<Layouts>("./*/layouts.ts", { eager: true, import: "layouts" });

export function layoutsOf(game: string): Layouts {
  const layouts = LAYOUTS[`./${game}/layouts.ts`];
  if (!layouts) throw new Error(`The game "${game}" has no layouts.`);
  return layouts;
}

export function appReaders(): Layouts["apps"] {
  return Object.values(LAYOUTS).flatMap(({ apps }) => apps);
}

export async function printedSheet({ game, pack }: Rules, sheet: Sheet): Promise<Block[]> {
  return (await layoutsOf(game.id).printer()).printed(sheet, pack);
}
