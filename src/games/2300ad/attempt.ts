import * as z from "zod/mini";
import { findName, matchName } from "../../rules/names.ts";
import { ok, type Result, refuse, unreadable } from "../../rules/problem.ts";
import { line, whole } from "../../rules/schema.ts";
import { CHARACTERISTIC_NAMES, isCharacteristic, titleOf } from "./characteristics.ts";
import type { AdPack } from "./pack.ts";
import type { AdSheet } from "./sheet.ts";
import { levelOf } from "./skills.ts";
import { type Attempt, type Task, taskOf } from "./task.ts";

/** A task as a person asks for it. */
export interface TaskRequest {
  /** A skill, or a characteristic to be rolled alone. */
  readonly skill?: string;
  /** A bare skill level, in place of a hero's `skill`. */
  readonly level?: number;
  /** A characteristic that adds to the skill. */
  readonly characteristic?: string;
  readonly difficulty?: string;
  /** Levels of difficulty past the one named. Below zero is easier. */
  readonly harder?: number;
  /** Added to the roll. */
  readonly modifier?: number;
  readonly hasty?: boolean;
}

export function taskRequestKeys() {
  return {
    skill: z.optional(line()),
    level: z.optional(whole(0, 999)),
    characteristic: z.optional(line()),
    difficulty: z.optional(line()),
    harder: z.optional(whole(-20, 20)),
    modifier: z.optional(whole(-99, 99)),
    hasty: z.optional(z.boolean()),
  };
}

/** Matches a request's names and works out its task. Without a sheet it needs a `level`. */
export function planTask(request: TaskRequest, sheet: AdSheet | undefined, pack: AdPack): Result<Task> {
  const { harder = 0, modifier, hasty } = request;
  const difficulty = findName(request.difficulty ?? pack.difficulties.usual, pack.difficulties.list, "difficulty", [
    "difficulty",
  ]);
  if (!difficulty.ok) return difficulty;
  const ability = sheet ? heroAbility(request, sheet, pack) : bareAbility(request);
  if (!ability.ok) return ability;
  const shifts = [{ label: "Circumstances", levels: harder }];
  return ok(taskOf({ ...ability.value, difficulty: difficulty.value, shifts, modifier, hasty }, pack));
}

/** Only someone who is up can try anything. */
export function ableToAct({ name, state }: AdSheet): Result<void> {
  return state === "up" ? ok(undefined) : refuse(state, `${name || "This hero"} is ${state}, and can attempt nothing.`);
}

type Ability = Pick<Attempt, "label" | "level" | "aptitude">;

function bareAbility({ level, skill, characteristic }: TaskRequest): Result<Ability> {
  if (level !== undefined && characteristic === undefined) return ok({ label: skill ?? `Level ${level}`, level });
  return unreadable("no-hero", "Give a hero and a skill, or a bare level with no characteristic.", ["level"]);
}

function heroAbility({ skill, level, characteristic }: TaskRequest, sheet: AdSheet, pack: AdPack): Result<Ability> {
  if (skill === undefined || level !== undefined) {
    return unreadable("no-skill", "Name the skill or characteristic that this hero rolls, and no level.", ["skill"]);
  }
  const name = matchName(skill, pack.skills.list) ?? matchName(skill, CHARACTERISTIC_NAMES);
  if (name === undefined) {
    const known = [...Object.keys(pack.skills.list), ...sheet.skills.map(({ name }) => name)];
    const found = findName(
      skill,
      [...known, ...Object.values(CHARACTERISTIC_NAMES).map(({ title }) => title)],
      "skill",
      ["skill"],
    );
    // A hero keeps a skill that the rules have since dropped.
    return found.ok ? skilled(found.value, characteristic, sheet) : found;
  }
  if (!isCharacteristic(name)) return skilled(name, characteristic, sheet);
  if (characteristic !== undefined) {
    return unreadable(
      "two-characteristics",
      `${titleOf(name)} is rolled alone. Name a skill to add a characteristic to.`,
      ["characteristic"],
    );
  }
  return ok({
    label: titleOf(name),
    level: 0,
    aptitude: { title: titleOf(name), value: sheet.characteristics[name].value },
  });
}

function skilled(label: string, characteristic: string | undefined, sheet: AdSheet): Result<Ability> {
  const level = levelOf(sheet.skills, label);
  if (characteristic === undefined) return ok({ label, level });
  const found = findName(characteristic, CHARACTERISTIC_NAMES, "characteristic", ["characteristic"]);
  if (!found.ok) return found;
  const name = found.value;
  return ok({
    label,
    level,
    aptitude: isCharacteristic(name) ? { title: titleOf(name), value: sheet.characteristics[name].value } : undefined,
  });
}
