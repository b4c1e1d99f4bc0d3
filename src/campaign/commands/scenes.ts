import * as z from "zod/mini";
import type { Campaign } from "../../rules/campaign.ts";
import type { Id } from "../../rules/character.ts";
import { commandsFor, type Outcome } from "../../rules/command.ts";
import type { Kit } from "../../rules/kit.ts";
import { type Mission, MOST_SCENES, type Scene, sceneSchema } from "../../rules/mission.ts";
import { ok, type Result, refuse, unreadable } from "../../rules/problem.ts";
import { id, whole } from "../../rules/schema.ts";
import { findMission, missionChanges, titleOf } from "./missions.ts";

const define = commandsFor<Kit>();

const words = () => z.partial(z.pick(sceneSchema(), { title: true, purpose: true, notes: true })).shape;
const place = () => ({ mission: id(), scene: id() });

function withScene(
  campaign: Campaign,
  place: { readonly mission: Id; readonly scene: Id },
  change: (scene: Scene, mission: Mission) => Outcome,
): Result<Outcome> {
  const mission = findMission(campaign, place.mission);
  if (!mission.ok) return mission;
  const scene = mission.value.scenes.find(({ id }) => id === place.scene);
  return scene ? ok(change(scene, mission.value)) : unreadable("gone", "That scene is no longer in this mission.");
}

/** Planning is the game master's own business, so it reaches neither the log nor the players. */
function planning(text: string, mission: Mission, scenes: Scene[]): Outcome {
  const events = missionChanges(mission, { scenes });
  return { text, events, about: [`missions/${mission.id}`], quiet: true, audience: [] };
}

const VERBS: Record<Scene["state"], string> = {
  ahead: "Put back",
  playing: "Scene:",
  done: "Finished",
  skipped: "Skipped",
};

export const sceneCommands = {
  /** The scene's id is the command's. */
  "add-scene": define({
    input: () => z.strictObject({ mission: id(), ...words(), cues: sceneSchema().shape.cues }),
    decide({ mission: missionId, title = "", purpose = "", notes = "", cues }, { campaign, id }) {
      const mission = findMission(campaign, missionId);
      if (!mission.ok) return mission;
      const { scenes } = mission.value;
      if (scenes.length >= MOST_SCENES) return refuse("limit", `A mission holds at most ${MOST_SCENES} scenes.`);
      const scene: Scene = { id, title, purpose, notes, ...(cues && { cues }), state: "ahead" };
      return ok(planning(`Added the scene ${titleOf(scene)}`, mission.value, [...scenes, scene]));
    },
  }),

  /** `to` is its new place in the list, from 0. */
  "edit-scene": define({
    input: () => z.strictObject({ ...place(), ...words(), to: z.optional(whole(0, MOST_SCENES)) }),
    decide: (input, { campaign }) =>
      withScene(campaign, input, (scene, mission) => {
        const at = mission.scenes.indexOf(scene);
        const { title = scene.title, purpose = scene.purpose, notes = scene.notes, to = at } = input;
        const scenes = mission.scenes.toSpliced(at, 1).toSpliced(to, 0, { ...scene, title, purpose, notes });
        return planning(`Changed the scene ${titleOf({ title })}`, mission, scenes);
      }),
  }),

  /** Playing a scene finishes the one before it, and tells the table its title. */
  "mark-scene": define({
    input: () => z.strictObject({ ...place(), state: sceneSchema().shape.state }),
    decide: ({ state, ...place }, { campaign }) =>
      withScene(campaign, place, (scene, mission) => {
        const scenes = mission.scenes.map((other): Scene => {
          if (other === scene) return { ...scene, state };
          return state === "playing" && other.state === "playing" ? { ...other, state: "done" } : other;
        });
        const outcome = planning(`${VERBS[state]} ${titleOf(scene)}`, mission, scenes);
        if (state !== "playing") return outcome;
        return { ...outcome, quiet: false, audience: mission.state === "planned" ? [] : "table" };
      }),
  }),

  "delete-scene": define({
    input: () => z.strictObject(place()),
    decide: (input, { campaign }) =>
      withScene(campaign, input, (scene, mission) => {
        const scenes = mission.scenes.filter((other) => other !== scene);
        return planning(`Deleted the scene ${titleOf(scene)}`, mission, scenes);
      }),
  }),
};
