import { emptyCampaign } from "../campaign/apply.ts";
import { decide } from "../campaign/decide.ts";
import { historyEntry } from "../campaign/dossier.ts";
import { type Random, secureRandom, seededRandom } from "../dice/random.ts";
import { readCharacter } from "../files/character-file.ts";
import { characterText } from "../files/character-text.ts";
import { findPack, readPack } from "../files/pack-file.ts";
import { GM } from "../rules/campaign.ts";
import type { Dossier } from "../rules/character.ts";
import type { Command } from "../rules/command.ts";
import { type Game, personaOf } from "../rules/game.ts";
import type { Kit } from "../rules/kit.ts";
import type { Award } from "../rules/mission.ts";
import { type Failure, type Problem, type Result, unreadable } from "../rules/problem.ts";

/** Input that cannot be read (`fault` is `input`), or something that the rules refuse (`rules`). */
export class RulesError extends Error {
  override readonly name = "RulesError";
  readonly fault: Failure["fault"];
  /** Those found in a text also have its `line`. */
  readonly problems: readonly (Problem & { readonly line?: number })[];

  constructor({ fault, problems }: Failure) {
    super(problems.map(({ message }) => message).join("\n"));
    this.fault = fault;
    this.problems = problems;
  }
}

export function orThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new RulesError(result);
}

/** Choices, history, and the rules that they are played by. No function changes one: each gives a new one. */
export interface LibraryCharacter<K extends Kit> extends Dossier<K> {
  readonly pack: K["pack"];
}

export interface Luck {
  /** The same seed gives the same result. */
  readonly seed?: number;
  /** Your own dice, such as one `seededRandom` stream for many calls. */
  readonly random?: Random;
}

/** One of a game's commands for a single character, who need not be named. */
export type Act<C> = { readonly type: string } & (
  | (C extends unknown ? ("character" extends keyof C ? Omit<C, "character"> : never) : never)
  | ({ readonly type: "award" } & Award)
);

export interface GameLibrary<K extends Kit, C, S> {
  /** A built-in pack by its name, or house rules from the text of an overlay. */
  rules(nameOrText: string): Promise<K["pack"]>;
  /** A legal character, who keeps any `choices` given: the keys of a character file. */
  generate(options?: Luck & { readonly choices?: object; readonly rules?: K["pack"] }): LibraryCharacter<K>;
  /** From the text of a character file, in YAML or JSON. */
  read(text: string, options?: { readonly rules?: K["pack"] }): Promise<LibraryCharacter<K>>;
  write(character: LibraryCharacter<K>, syntax?: "yaml" | "json"): string;
  /** Today's values, as `setpiece sheet --json` prints them. */
  sheet(character: LibraryCharacter<K>): S;
  /** Rolls a task, gives or spends experience, and so on. `dice` are the faces of real dice. */
  act(
    character: LibraryCharacter<K>,
    command: Act<C>,
    options?: Luck & { readonly dice?: readonly number[] },
  ): { readonly character: LibraryCharacter<K>; readonly text: string; readonly report?: K["report"] };
}

const secure = secureRandom();

function randomOf({ seed, random }: Luck): Random {
  return random ?? (seed === undefined ? secure : seededRandom(seed));
}

/** The functions that every game's library has. Each throws a `RulesError` for what it cannot do. */
export function gameLibrary<K extends Kit, C extends Command, S>(
  game: Game<K>,
  summaryOf: (sheet: K["sheet"]) => S,
): GameLibrary<K, C, S> {
  const [usualName] = game.packNames;
  const usual = game.pack(usualName);
  if (!usual) throw new Error(`The game "${game.id}" lacks its own pack.`);

  function ours<T extends { readonly game: { readonly id: string } }>(read: Result<T>): T {
    const { id } = orThrow(read).game;
    return orThrow(id === game.id ? read : unreadable("other-game", `That is for ${id}, not ${game.id}.`, ["game"]));
  }

  return {
    async rules(given) {
      const isText = given.includes(":");
      return ours(await (isText ? readPack({ name: "house-rules", text: given }) : findPack(given))).pack;
    },
    generate({ choices, rules: pack = usual, ...luck } = {}) {
      // A file names house rules by their own file.
      const rules = pack.id === usualName ? undefined : game.pack(pack.id) ? pack.id : `${pack.id}.yaml`;
      const draft = orThrow(game.read({ ...choices, game: game.id, rules }, pack));
      return { choices: game.finish(draft, pack, randomOf(luck)), history: [], pack };
    },
    async read(text, { rules } = {}) {
      const { dossier, pack } = ours(await readCharacter({ name: "character", text }, { pack: rules }));
      return { ...dossier, pack };
    },
    write: characterText,
    sheet: (character) => summaryOf(game.sheet(personaOf(game, character), character.pack)),
    act(character, command, { dice, ...luck } = {}) {
      const id = "character";
      const campaign = {
        ...emptyCampaign({ name: "", game: game.id, options: {} }, character.pack),
        characters: { [id]: { id, ...personaOf(game, character) } },
      };
      const moment = { game, campaign, seat: GM, random: randomOf(luck), now: Date.now() };
      const done = orThrow(decide(moment, { id: "action", command: { ...command, character: id }, dice }));
      const { text, report, secret } = done.action;
      const choices = done.campaign.characters[id]?.choices ?? character.choices;
      const history = [...character.history, historyEntry(done.action, id)];
      return {
        character: { ...character, choices, history },
        text: secret?.text ?? text,
        report: secret?.report ?? report,
      };
    },
  };
}
