import { existsSync } from "node:fs";
import * as clack from "@clack/prompts";
import type { Random } from "../dice/random.ts";
import { fileStem } from "../files/file-name.ts";
import { printedSheet } from "../files/layouts.ts";
import type { Rules } from "../files/pack-file.ts";
import type { Choices, Sheet } from "../rules/character.ts";
import { difference, patched, valueAt } from "../rules/data.ts";
import { listed } from "../rules/words.ts";
import { ask, type Form, SCREEN } from "./ask.ts";
import { partsOf } from "./games.ts";
import type { Question, Topic } from "./questions.ts";
import { blockText } from "./sheet-text.ts";
import { harmless, paint, tell } from "./terminal.ts";
import { namesFolder, type OutputOptions } from "./write-file.ts";

const STORY: Topic = {
  label: "Name and story",
  questions: [
    { kind: "text", label: "Name", path: ["name"] },
    { kind: "text", label: "Concept", path: ["concept"], example: "who they are, in a line" },
    { kind: "text", label: "Motive", path: ["motive"], example: "what drives them" },
  ],
};

/** Builds a character from a menu, with what is left to spend always in view. It gives nothing if the player leaves. */
export async function interview(rules: Rules, draft: Choices, random: Random): Promise<Choices | undefined> {
  const { game, pack } = rules;
  const guide = await partsOf(game.id).guide();
  const sheetFor = (choices: Choices): Sheet => game.sheet({ choices, play: game.unplayed }, pack);
  let choices = draft;
  const form: Form = {
    valueAt: (path) => valueAt(choices, path),
    tried: (path, value) => game.read(patched(choices, [{ path, value }]), pack),
    set(path, value) {
      const read = form.tried(path, value);
      if (!read.ok) return clack.log.error(harmless(read.problems[0]?.message ?? ""), SCREEN);
      choices = guide.settled?.(read.value, pack, random) ?? read.value;
      const rolled = difference(read.value, choices).map(({ path, value }) => `${path.at(-1)} ${value}`);
      if (rolled.length > 0) clack.log.info(harmless(`Rolled ${listed(rolled)}`), SCREEN);
    },
    budget: () => guide.budget(sheetFor(choices)),
  };
  const topics = (): Topic[] => [...guide.topics(choices, pack), STORY];
  async function cover(index: number, skips: (question: Question) => boolean = () => false): Promise<boolean> {
    // An answer may change the next question, as a profession does its fields.
    for (let at = 0, question = topics()[index]?.questions[0]; question; question = topics()[index]?.questions[++at]) {
      if (!skips(question) && !(await ask(question, form))) return false;
    }
    return true;
  }

  clack.intro(harmless(`A new character for ${pack.title}`), SCREEN);
  form.set(["name"], draft.name);
  if (!(await cover(0, ({ path }) => form.valueAt(path) !== undefined))) return undefined;
  for (;;) {
    const { legal } = sheetFor(choices);
    const chosen = await clack.select<number | string>({
      ...SCREEN,
      message: harmless(form.budget()),
      initialValue: legal ? "save" : "finish",
      options: [
        { value: "finish", label: "Finish for me", hint: "keeps all that you chose" },
        ...topics().map(({ label }, value) => ({ value, label })),
        { value: "show", label: "Show the sheet" },
        { value: "save", label: legal ? "Save" : "Save as a draft" },
      ],
    });
    if (clack.isCancel(chosen)) {
      const keeps = await clack.confirm({ ...SCREEN, message: "Save it as it stands?" });
      return keeps === true ? choices : undefined;
    }
    if (chosen === "save") return choices;
    if (chosen === "finish") choices = game.finish(choices, pack, random);
    if (typeof chosen === "number") await cover(chosen);
    else await show(rules, sheetFor(choices));
  }
}

async function show(rules: Rules, sheet: Sheet): Promise<void> {
  const blocks = (await printedSheet(rules, sheet)).map((block) => blockText(block, false));
  tell(["", `${paint.bold(sheet.name)}\n${paint.dim(sheet.headline)}`, ...blocks].join("\n\n").slice(1));
  for (const { message } of sheet.problems) clack.log.warn(harmless(message), SCREEN);
}

/** Where to save: the path given, if it is free. With none, the character goes to standard output and is not lost. */
export async function askForPath(name: string, { output, force }: OutputOptions): Promise<string | undefined> {
  const isTaken = (path: string): boolean => !force && existsSync(path) && !namesFolder(path);
  if (output === undefined ? !process.stdout.isTTY : !isTaken(output)) return output;
  const path = await clack.text({
    ...SCREEN,
    message: "Save as",
    initialValue: output ?? `${fileStem(name)}.yaml`,
    validate: (typed = "") => (isTaken(typed) ? "That file exists. Choose another name." : undefined),
  });
  return clack.isCancel(path) ? undefined : path || undefined;
}
