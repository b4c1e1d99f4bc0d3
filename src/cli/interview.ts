import { existsSync } from "node:fs";
import * as clack from "@clack/prompts";
import type { Random } from "../dice/random.ts";
import { fileStem } from "../files/file-name.ts";
import { printedSheet } from "../files/layouts.ts";
import type { Rules } from "../files/pack-file.ts";
import type { Choices, Sheet } from "../rules/character.ts";
import { isRecord, patched, valueAt } from "../rules/data.ts";
import type { Path, Result } from "../rules/problem.ts";
import { partsOf } from "./games.ts";
import type { Offer, Question, Topic } from "./questions.ts";
import { blockText } from "./sheet-text.ts";
import { harmless, paint, tell } from "./terminal.ts";
import { namesFolder, type OutputOptions } from "./write-file.ts";

// Standard output is kept for the result.
const SCREEN = { output: process.stderr };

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
      if (read.ok) choices = guide.settled?.(read.value, pack, random) ?? read.value;
      else clack.log.error(harmless(read.problems[0]?.message ?? ""), SCREEN);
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
    if (clack.isCancel(chosen)) return undefined;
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

/** The draft, as the questions see it. */
interface Form {
  valueAt(path: Path): unknown;
  tried(path: Path, value: unknown): Result<Choices>;
  set(path: Path, value: unknown): void;
  budget(): string;
}

function shownOffer({ value, label = value, hint }: Offer): Offer {
  return { value, label: harmless(label), hint: hint && harmless(hint) };
}

/** False if the player backs out. */
async function ask(question: Question, form: Form): Promise<boolean> {
  if (question.kind === "levels") return askLevels(question.label, question.path, question.offers, form);
  const { label, path } = question;
  const [now, message] = [form.valueAt(path), harmless(label)];
  let given: unknown;
  if (question.kind === "text") {
    const validate = (typed = ""): string | undefined => {
      const read = form.tried(path, typed);
      return read.ok ? undefined : harmless(read.problems[0]?.message ?? "");
    };
    const placeholder = `${question.example ?? "your choice"}, or Enter to leave it open`;
    given = await clack.text({ ...SCREEN, message, placeholder, initialValue: String(now ?? ""), validate });
  } else if (question.kind === "one") {
    const options = [...question.offers.map(shownOffer), { value: "", label: "Leave it open" }];
    given = await clack.select({ ...SCREEN, message, options, initialValue: now?.toString(), maxItems: 12 });
  } else {
    const initialValues = Array.isArray(now) ? now.filter((item) => typeof item === "string") : [];
    const own = Array.isArray(now) ? now.filter((item) => typeof item !== "string") : [];
    const options = question.offers.map(shownOffer);
    const picked = await clack.multiselect({
      ...SCREEN,
      message,
      options,
      initialValues,
      required: false,
      maxItems: 12,
    });
    given = clack.isCancel(picked) ? picked : [...own, ...picked];
  }
  if (clack.isCancel(given)) return false;
  form.set(path, given || undefined);
  return true;
}

async function askLevels(label: string, path: Path, offers: readonly Offer[], form: Form): Promise<boolean> {
  for (;;) {
    const levels = form.valueAt(path);
    const marked = offers.map((offer) => {
      const level = isRecord(levels) ? levels[offer.value] : undefined;
      return shownOffer(level ? { ...offer, label: `${offer.value} ${level}` } : offer);
    });
    const options = [{ value: "", label: "Done" }, ...marked];
    const name = await clack.autocomplete({
      ...SCREEN,
      message: harmless(`${label}. ${form.budget()}`),
      options,
      maxItems: 12,
    });
    if (clack.isCancel(name)) return false;
    if (!name) return true;
    await ask({ kind: "text", label: `${name}: how many levels?`, path: [...path, name], example: "a number" }, form);
  }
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
