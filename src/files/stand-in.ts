import { loadGame } from "../games/games.ts";
import type { Choices } from "../rules/character.ts";
import { patched, valueAt } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import type { Pack } from "../rules/pack.ts";
import { ok, type Path, type Result } from "../rules/problem.ts";
import { listed } from "../rules/words.ts";
import type { Rules } from "./pack-file.ts";

/** A built-in pack in place of one that is missing, and the parts of a character that it does not know. */
export interface StandIn {
  readonly missing: string;
  readonly pack: Pack;
  readonly data: unknown;
  readonly leftOut: readonly string[];
}

/** The built-in pack that makes most sense of a character's keys. */
export async function standInRules(
  gameName: string,
  missing: string,
  data: unknown,
): Promise<Result<Rules & { standIn: StandIn }>> {
  const loaded = await loadGame(gameName);
  if (!loaded.ok) return loaded;
  const game = loaded.value;
  const tries = game.packNames.flatMap((name) => {
    const pack = game.pack(name);
    if (!pack) return [];
    const whole = game.read(data, pack);
    const unknown = whole.ok ? [] : whole.problems.filter(({ code }) => code === "unknown-name");
    const paths = unknown.map(({ path }) => entryAt(path));
    // From the last, so that no removal moves the next one's place in a list.
    const known = patched(
      data,
      paths.toReversed().map((path) => ({ path })),
    );
    const read = game.read(known, pack);
    const flaws = read.ok ? game.sheet({ choices: read.value, play: game.unplayed }, pack).problems.length : 99;
    const leftOut = paths.map(
      (path) => `${path.filter((step) => typeof step === "string").join(" ")}: ${textAt(data, path)}`,
    );
    return [{ standIn: { missing, pack, data: known, leftOut }, misfit: paths.length + flaws }];
  });
  const { standIn } = tries.reduce((best, next) => (next.misfit < best.misfit ? next : best));
  return ok({ game, pack: standIn.pack, standIn });
}

/** An entry of a list goes as a whole. */
function entryAt(path: Path): Path {
  const index = path.findIndex((step) => typeof step === "number");
  return index < 0 ? path : path.slice(0, index + 1);
}

function textAt(data: unknown, path: Path): string {
  const value = valueAt(data, path);
  return (typeof value === "object" ? JSON.stringify(value) : String(value)).slice(0, 200);
}

export function standInText({ missing, pack, leftOut }: StandIn): string {
  const without =
    leftOut.length > 0
      ? `, which have no ${listed(
          leftOut.map((part) => `"${part}"`),
          "or",
        )}`
      : "";
  return `The rules "${missing}" are missing. Those of ${pack.title} stand in for them${without}.`;
}

/** The choices for good under the built-in rules. What those do not know is kept in the notes. */
export function settledOn(game: Game, choices: Choices, standIn: StandIn): Choices {
  const notes = [choices.notes, ...standIn.leftOut.map((part) => `Under ${standIn.missing}, ${part}`)].filter(Boolean);
  return patched(choices, [
    { path: ["rules"], value: standIn.pack.id === game.packNames[0] ? undefined : standIn.pack.id },
    { path: ["notes"], value: notes.join("\n") || undefined },
  ]);
}
