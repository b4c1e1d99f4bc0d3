import { type Choices, type Persona, STORY_KEYS, type Verdict } from "./character.ts";
import { isRecord } from "./data.ts";
import { fail, ok, type Problem, type Result } from "./problem.ts";

const UNPRICED: ReadonlySet<string> = new Set([...STORY_KEYS, "rules"]);

/** A short mark of the choices that the rules price, whatever the order of their keys (FNV-1a). */
export function fingerprint(choices: Choices): string {
  const priced = Object.fromEntries(Object.entries(choices).filter(([key]) => !UNPRICED.has(key)));
  const text = JSON.stringify(priced, (_, value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `c${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

/** A draft is judged by the creation rules. A character in play was accepted as it stood, and stays legal. */
export function verdictOn({ choices, play }: Persona, judgeDraft: () => Omit<Verdict, "legal">): Verdict {
  if (play.accepted === undefined) {
    const { problems, reminders } = judgeDraft();
    return { legal: problems.length === 0, problems, reminders };
  }
  const edited: Problem = {
    code: "edited-in-play",
    path: [],
    message: "The creation choices were changed after play began. They stand as the game master's overrule.",
  };
  return { legal: true, problems: [], reminders: play.accepted === fingerprint(choices) ? [] : [edited] };
}

/** The fingerprint with which play begins. A draft is refused, unless the game master accepts it as it stands. */
export function acceptance(choices: Choices, verdict: Verdict, asItStands: boolean): Result<string> {
  if (verdict.legal || asItStands) return ok(fingerprint(choices));
  const message = `${choices.name || "This character"} is still a draft. Finish it before play begins.`;
  return fail("rules", [{ code: "draft", path: [], message }, ...verdict.problems]);
}
