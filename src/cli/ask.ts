import * as clack from "@clack/prompts";
import type { Choices } from "../rules/character.ts";
import { isRecord } from "../rules/data.ts";
import type { Path, Result } from "../rules/problem.ts";
import type { Offer, Question } from "./questions.ts";
import { harmless } from "./terminal.ts";

// Standard output is kept for the result.
export const SCREEN = { output: process.stderr };

/** The draft, as the questions see it. */
export interface Form {
  valueAt(path: Path): unknown;
  tried(path: Path, value: unknown): Result<Choices>;
  set(path: Path, value: unknown): void;
  budget(): string;
}

function shownOffer({ value, label = value, hint }: Offer): Offer {
  return { value, label: harmless(label), hint: hint && harmless(hint) };
}

/** False if the player backs out. */
export async function ask(question: Question, form: Form): Promise<boolean> {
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
