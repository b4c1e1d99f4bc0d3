import * as z from "zod/mini";
import type { Envelope } from "../../campaign/action.ts";
import { sceneSchema } from "../../rules/mission.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { check, id, lazy, line, prose } from "../../rules/schema.ts";

const scriptSchema = lazy(() =>
  z.strictObject({
    title: line(),
    briefing: prose(),
    /** By the id that the scenes' cues know them by. Each holds the keys of a character file. */
    cast: z.record(id(), z.record(line(), z.unknown())),
    scenes: z.array(z.pick(sceneSchema(), { title: true, purpose: true, notes: true, cues: true })),
  }),
);

export interface Script {
  readonly title: string;
  /** In a new campaign, these bring the cast in, brief the mission and open its first scene. */
  readonly steps: readonly Pick<Envelope, "id" | "command">[];
}

export function readScript(data: unknown): Result<Script> {
  const script = check(scriptSchema(), data);
  if (!script.ok) return script;
  const { title, briefing, cast, scenes } = script.value;
  const mission = "first-mission";
  const steps = [
    ...Object.entries(cast).map(([id, choices]) => ({ id, command: { type: "create", choices } })),
    { id: mission, command: { type: "plan-mission", title, briefing } },
    ...scenes.map((scene, place) => ({ id: `scene-${place + 1}`, command: { type: "add-scene", mission, ...scene } })),
    { id: "briefing", command: { type: "brief-mission", mission } },
    { id: "opening", command: { type: "mark-scene", mission, scene: "scene-1", state: "playing" } },
  ];
  return ok({ title, steps });
}
