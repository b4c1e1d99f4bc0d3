import { dirname, join } from "node:path";
import type { Command } from "commander";
import type { Random } from "../../dice/random.ts";
import { characterData, characterText, jsonText } from "../../files/character-text.ts";
import { FORMATS } from "../../files/export.ts";
import { distinctStems } from "../../files/file-name.ts";
import { isPackPath, type Rules } from "../../files/pack-file.ts";
import { GAMES } from "../../games/games.ts";
import { type Choices, type Dossier, nameOf } from "../../rules/character.ts";
import { fail, ok, type Result, unreadable } from "../../rules/problem.ts";
import { defined } from "../../rules/reading.ts";
import { withDice } from "../../rules/throws.ts";
import { count, listed } from "../../rules/words.ts";
import { answer, problemLine, type Reply } from "../answer.ts";
import { gameOptions, wishFor } from "../game-options.ts";
import { partsOf } from "../games.ts";
import { type DiceOptions, diceOptions, randomFor, wholeNumber } from "../options.ts";
import { rulesFor } from "../read-file.ts";
import { systemFailure } from "../system-failure.ts";
import { editableTextIn, namesFolder, type Output, type OutputOptions, rehomed, writeFiles } from "../write-file.ts";

interface Options extends DiceOptions, OutputOptions {
  readonly quick?: boolean;
  readonly rules?: string;
  readonly name?: string;
  readonly count?: number;
  readonly json?: boolean;
}

export function declare(command: Command): void {
  diceOptions(command)
    .description("Makes a character: by asking, or at once with --quick.")
    .argument("<game>", listed(Object.keys(GAMES), "or"))
    .option("--quick", "ask nothing, and make a legal character")
    .option("--rules <pack>", "a built-in pack's name, or a file")
    .option("--name <name>", "the character's name")
    .option("--count <n>", "with --quick, make this many", wholeNumber(1, 100_000))
    .option("-o, --output <file>", "a .yaml or .json file, or a folder/ for a file each")
    .option("--force", "replace a file that exists");
  gameOptions(command, "new").action(answer((game: string) => create(game, command.optsWithGlobals<Options>())));
}

async function create(gameName: string, options: Options): Promise<Result<Reply>> {
  const rules = await rulesFor(gameName, options.rules);
  if (!rules.ok) return rules;
  const { game, pack } = rules.value;
  const other = Object.values(FORMATS).find(({ ending }) => options.output?.toLowerCase().endsWith(`.${ending}`));
  if (other && other !== FORMATS.yaml && other !== FORMATS.json) {
    return unreadable(
      "usage",
      `A new character goes in a .yaml or .json file. "setpiece export" makes a .${other.ending} of that.`,
    );
  }
  const random = randomFor(options);
  const given = draftOf(rules.value, options);
  const draft = given.ok && options.dice ? await withRealDice(rules.value, given.value, random, options) : given;
  if (!draft.ok) return draft;
  if (options.quick) {
    const made = Array.from({ length: options.count ?? 1 }, () => game.finish(draft.value, pack, random));
    // A house pack's prices may leave no legal way to spend the budget.
    const { problems } = game.sheet({ choices: made[0] ?? draft.value, play: game.unplayed }, pack);
    return problems.length > 0 ? fail("rules", problems) : deliver(made, options);
  }
  if (options.count !== undefined || !process.stdin.isTTY || !process.stderr.isTTY) {
    const cause = options.count === undefined ? "There is no terminal to ask questions on." : "--count asks nothing.";
    return unreadable("usage", `${cause} Add --quick.`);
  }
  const { interview, askForPath } = await import("../interview.ts");
  const choices = await interview(rules.value, draft.value, random);
  if (!choices) return unreadable("cancelled", "Nothing was saved.");
  const output = await askForPath(nameOf({ choices }), options);
  const saved = await deliver([choices], { ...options, output }).catch(systemFailure);
  if (saved.ok) return saved;
  // Answers that took minutes must outlive a folder that cannot be written to.
  const shown = await deliver([choices], { ...options, output: undefined });
  const messages = [...saved.problems.map(problemLine), "It was not saved. Copy the character above into a file."];
  return shown.ok ? ok({ ...shown.value, messages, fault: saved.fault }) : shown;
}

function draftOf({ game, pack }: Rules, options: Options): Result<Choices> {
  const { rules: typed, name } = options;
  const rules = typed !== undefined && isPackPath(typed) ? typed : pack.id === game.packNames[0] ? undefined : pack.id;
  const wish = wishFor(game.id, "new", options);
  return wish.ok ? game.read(defined({ game: game.id, rules, name, ...wish.value }), pack) : wish;
}

/** The draft with the scores that real dice gave. */
async function withRealDice(
  { game, pack }: Rules,
  draft: Choices,
  random: Random,
  options: Options,
): Promise<Result<Choices>> {
  if ((options.count ?? 1) > 1) return unreadable("usage", "Real dice are for one character. Leave out --count.");
  const guide = await partsOf(game.id).guide();
  return withDice({ random, typed: options.dice }, ({ faces }) =>
    ok(guide.settled?.(draft, pack, (sides) => faces({ label: "A characteristic", sides })[0] ?? 1) ?? draft),
  );
}

async function deliver(made: readonly Choices[], options: Options): Promise<Result<Reply>> {
  const { force } = options;
  const output = options.output === "-" ? undefined : options.output;
  const isFolder = output !== undefined && namesFolder(output);
  const folder = isFolder ? output : dirname(output ?? ".");
  const dossiers = made.map((choices) => rehomed({ choices, history: [] }, undefined, folder));
  const data = dossiers.map(characterData);
  const json = options.count === undefined ? data[0] : data;
  const textOf = output === undefined ? characterText : editableTextIn(folder);
  const yaml = (): string => dossiers.map((dossier) => textOf(dossier)).join("---\n");
  if (output === undefined) return ok({ json, text: () => yaml().trimEnd(), isVerbatim: true });

  const stemFor = distinctStems();
  const fileFor = (dossier: Dossier): Output => ({
    path: join(output, `${stemFor(nameOf(dossier))}.yaml`),
    content: textOf(dossier),
  });
  const outputs = isFolder
    ? dossiers.map(fileFor)
    : [{ path: output, content: /\.json$/i.test(output) ? jsonText(json) : yaml() }];
  const written = await writeFiles(outputs, force);
  if (!written.ok) return written;
  const [only, another] = dossiers;
  const saved =
    only && !another ? `${nameOf(only)} in ${written.value[0]}` : `${count(made.length, "character")} in ${output}`;
  return ok({ json, text: () => "", messages: [`Saved ${saved}.`] });
}
