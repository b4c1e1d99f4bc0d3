import * as z from "zod/mini";
import { type Checked, id, lazy, line, prose } from "./schema.ts";

export const MISSION_OUTCOMES = ["success", "partial", "failure"] as const;

export type MissionOutcome = (typeof MISSION_OUTCOMES)[number];

export const MOST_SCENES = 200;

const MOST_CUES = 20;

/** A command that a scene holds ready, such as the start of its fight. It is checked like any other when it is sent. */
const cueSchema = lazy(() => z.strictObject({ label: line(), command: z.looseObject({ type: line() }) }));

export const sceneSchema = lazy(() =>
  z.strictObject({
    id: id(),
    title: line(),
    /** How it moves the plot or a character. */
    purpose: line(500),
    /** For the game master alone. */
    notes: prose(),
    cues: z.optional(z.array(cueSchema()).check(z.maxLength(MOST_CUES))),
    state: z.enum(["ahead", "playing", "done", "skipped"]),
  }),
);

export const missionSchema = lazy(() =>
  z.strictObject({
    id: id(),
    /** Its place among the campaign's missions, from 1. */
    number: z.int(),
    title: line(),
    briefing: prose(),
    /** Players see nothing of a mission that is only `planned`. */
    state: z.enum(["planned", "briefed", "ended"]),
    team: z.array(id()),
    scenes: z.array(sceneSchema()).check(z.maxLength(MOST_SCENES)),
    debrief: prose(),
    outcome: z.optional(z.enum(MISSION_OUTCOMES)),
  }),
);

export type Cue = Checked<typeof cueSchema>;
export type Scene = Checked<typeof sceneSchema>;
export type Mission = Checked<typeof missionSchema>;

/** Experience for one character: a mission's end, points from the game master, or both. */
export interface Award {
  readonly mission?: MissionOutcome;
  /** Added to what the mission brings. It may be below zero. */
  readonly points?: number;
  readonly reason?: string;
}
