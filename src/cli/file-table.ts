import type { Action } from "../campaign/action.ts";
import { emptyCampaign } from "../campaign/apply.ts";
import { decide } from "../campaign/decide.ts";
import { historyEntry } from "../campaign/dossier.ts";
import { withEntry } from "../files/history-edit.ts";
import { inFile } from "../files/place.ts";
import { placedFailure } from "../files/yaml-tree.ts";
import { type Campaign, GM } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import type { Command } from "../rules/command.ts";
import { isSame } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { withLock } from "./lock.ts";
import { type DiceOptions, randomFor } from "./options.ts";
import { openCharacter } from "./read-file.ts";
import { type Seated, seated } from "./seated.ts";

/** A campaign that lasts for one command, made of character files. It plays by the house rules of any, or else the first one's pack. */
export interface FileTable {
  readonly game: Game;
  readonly campaign: Campaign;
  /** In the order of their paths. */
  readonly files: readonly [Seated, ...Seated[]];
}

/** A table after a command. */
export interface Played extends FileTable {
  readonly action: Action;
}

/** The id of the character from the file at this place in the list, from 0. */
export function idAt(index: number): Id {
  return `file-${index + 1}`;
}

export async function openTable(paths: readonly string[]): Promise<Result<FileTable>> {
  const files: Seated[] = [];
  for (const path of paths) {
    const file = await openCharacter(path);
    if (!file.ok) return file;
    const { game } = file.value;
    const other = files.find((earlier) => earlier.game.id !== game.id);
    if (other) return inFile(unreadable("other-game", `This is a character of another game than ${other.path}.`), path);
    files.push(seated(file.value, idAt(files.length)));
  }
  const [first, ...rest] = files;
  if (!first) return unreadable("usage", "Name a character file.");
  const [ruling = first, ...housed] = files.filter(({ game, pack }) => !isSame(pack, game.pack(pack.id)));
  const odd = housed.find(({ pack }) => !isSame(pack, ruling.pack));
  if (odd) {
    const message = `This character has other house rules than ${ruling.path}. Give both the same "rules".`;
    return inFile(unreadable("other-rules", message), odd.path);
  }
  const empty = emptyCampaign({ name: "", game: first.game.id, options: {} }, ruling.pack);
  const characters = Object.fromEntries(files.map(({ character }) => [character.id, character]));
  return ok({ game: first.game, campaign: { ...empty, characters }, files: [first, ...rest] });
}

/** Decides a command as the game master. No file changes. */
export function playOn(table: FileTable, command: Command, options: DiceOptions = {}): Result<Played> {
  const moment = { game: table.game, campaign: table.campaign, seat: GM, random: randomFor(options), now: Date.now() };
  const decision = decide(moment, { id: "command", command, dice: options.dice });
  if (!decision.ok) return decision;
  const { action, campaign } = decision.value;
  const after = (file: Seated): Seated => ({
    ...file,
    character: campaign.characters[file.character.id] ?? file.character,
  });
  const [first, ...rest] = table.files;
  return ok({ game: table.game, campaign, action, files: [after(first), ...rest.map(after)] });
}

/**
 * Decides a command, and adds what came of it to the history of one file: the one at `changes` in the list.
 * The files are read under that file's lock, so commands that run at once all count.
 */
export function playOnFiles(
  paths: readonly string[],
  commandFor: (table: FileTable) => Result<Command> | Promise<Result<Command>>,
  options: DiceOptions = {},
  changes = 0,
): Promise<Result<Played>> {
  return withLock(paths[changes] ?? "", async (replace) => {
    const table = await openTable(paths);
    if (!table.ok) return table;
    const file = table.value.files[changes] ?? table.value.files[0];
    const command = await commandFor(table.value);
    const played = command.ok ? playOn(table.value, command.value, options) : command;
    if (!played.ok) {
      return played.problems[0]?.code === "draft" ? placedFailure(file.tree, played, file.path) : played;
    }
    const text = withEntry(file.tree, historyEntry(played.value.action, file.character.id));
    if (!text.ok) return placedFailure(file.tree, text, file.path);
    replace(text.value);
    return played;
  });
}
