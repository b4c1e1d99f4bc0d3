import type { Game } from "../rules/game.ts";
import {
  builtInUnder,
  houseOverlay,
  type Overlay,
  overlayBetween,
  placesBetween,
  withinLimit,
} from "../rules/house-rules.ts";
import type { Pack } from "../rules/pack.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { yamlText } from "./character-text.ts";
import { readPack, type TextFile } from "./pack-file.ts";
import { inFile } from "./place.ts";

/** A campaign's house rules as an overlay file. */
export function houseRulesText(game: Game, pack: Pack): string {
  const head = { extends: pack.base, title: `${builtInUnder(game, pack).title}, house rules` };
  return yamlText({ ...head, ...houseOverlay(game, pack) }, 4);
}

/** The changes that an overlay file makes, for a campaign that rests on the same built-in pack. */
export async function readHouseRules(file: TextFile, game: Game, pack: Pack): Promise<Result<Overlay>> {
  const read = await readPack(file);
  if (!read.ok) {
    const message = `This extends another file, which a page cannot reach. Load that one first, and write "extends: ${pack.base}" here.`;
    return { ...read, problems: read.problems.map((one) => (one.code === "no-pack" ? { ...one, message } : one)) };
  }
  const { base } = read.value.pack;
  if (base === pack.base) {
    const builtIn = builtInUnder(game, pack);
    const counted = withinLimit(placesBetween(builtIn, read.value.pack).filter((place) => place.at(-1) !== "origin"));
    return counted.ok ? ok(overlayBetween(builtIn, read.value.pack)) : inFile(counted, file.name);
  }
  const message = `These rules extend "${base}", and this campaign plays by "${pack.base}".`;
  return inFile(unreadable("other-base", message, ["extends"]), file.name);
}
