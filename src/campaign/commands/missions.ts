import * as z from "zod/mini";
import type { Campaign } from "../../rules/campaign.ts";
import { type Character, type Id, nameOf } from "../../rules/character.ts";
import { commandsFor, type Event, findCharacter, findThing, played, setting } from "../../rules/command.ts";
import { difference } from "../../rules/data.ts";
import type { Game } from "../../rules/game.ts";
import type { Kit } from "../../rules/kit.ts";
import { MISSION_OUTCOMES, type Mission, type MissionOutcome } from "../../rules/mission.ts";
import { entryOf } from "../../rules/names.ts";
import { fail, ok, type Problem, type Result, refuse, unreadable } from "../../rules/problem.ts";
import { id, line, prose, whole } from "../../rules/schema.ts";
import { listed } from "../../rules/words.ts";

const define = commandsFor<Kit>();

const ENDINGS: Record<MissionOutcome, string> = {
  success: "a success",
  partial: "a partial success",
  failure: "a failure",
};

const words = () => ({ title: z.optional(line()), briefing: z.optional(prose()), team: z.optional(z.array(id())) });
const adjustment = () => ({ points: z.optional(whole(-1_000_000, 1_000_000)), reason: z.optional(line()) });

export function findMission(campaign: Campaign, id: Id): Result<Mission> {
  return findThing(campaign.missions, id, "missions");
}

export function missionChanges(before: Mission, changes: Partial<Mission>): Event[] {
  return setting(difference(before, { ...before, ...changes }, ["missions", before.id]));
}

export function titleOf({ title }: { readonly title: string }): string {
  return title.trim() || "Untitled";
}

/** Those of a team who are still in the party. */
export function teamOf(campaign: Campaign, team: readonly Id[]): Character[] {
  return [...new Set(team)].flatMap((id) => {
    const character = entryOf(campaign.characters, id);
    return character && !character.choices.npc ? [character] : [];
  });
}

function teamIds(campaign: Campaign, team: readonly Id[]): Id[] {
  return teamOf(campaign, team).map(({ id }) => id);
}

/** The last mission under way takes its unfinished scenes and unanswered calls with it. */
function clearedTable({ missions, setpieces, calls }: Campaign, mission: Mission): Event[] {
  const briefed = Object.values(missions).filter(({ state }) => state === "briefed");
  if (briefed.length > 1 || briefed[0] !== mission) return [];
  const underWay = Object.values(setpieces).filter(({ over }) => !over);
  const patches = [
    ...underWay.map(({ id }) => ({ path: ["setpieces", id, "over"], value: true })),
    ...Object.keys(calls).map((id) => ({ path: ["calls", id] })),
  ];
  return patches.length > 0 ? setting(patches) : [];
}

function ended(mission: Mission): Result<never> {
  return refuse("ended", `${titleOf(mission)} has ended. Undo its debrief to reopen it.`);
}

/** A mission from its planning to its debrief, and experience given outside one. */
export function missionCommands(game: Game) {
  return {
    /** The mission's id is the command's. Its team is the whole party, unless one is named. */
    "plan-mission": define({
      input: () => z.strictObject(words()),
      decide({ title = "", briefing = "", team }, { campaign, id }) {
        const number = Object.values(campaign.missions).reduce((last, other) => Math.max(last, other.number), 0) + 1;
        const members = teamIds(campaign, team ?? Object.keys(campaign.characters));
        const value: Mission = {
          id,
          number,
          title,
          briefing,
          state: "planned",
          team: members,
          scenes: [],
          debrief: "",
        };
        return ok({
          text: `Planned ${titleOf(value)}`,
          events: setting([{ path: ["missions", id], value }]),
          quiet: true,
        });
      },
    }),

    "edit-mission": define({
      input: () => z.strictObject({ mission: id(), ...words(), debrief: z.optional(prose()) }),
      decide({ mission: id, title, briefing, team, debrief }, { campaign }) {
        const found = findMission(campaign, id);
        if (!found.ok) return found;
        const mission = found.value;
        if (team && mission.state === "ended") return ended(mission);
        const changes = {
          title: title ?? mission.title,
          briefing: briefing ?? mission.briefing,
          debrief: debrief ?? mission.debrief,
          team: team ? teamIds(campaign, team) : mission.team,
        };
        const events = missionChanges(mission, changes);
        return ok({
          text: `Changed ${titleOf(changes)}`,
          events,
          about: [`missions/${id}`],
          quiet: true,
          audience: [],
        });
      },
    }),

    /** Shows the mission to the players. */
    "brief-mission": define({
      input: () => z.strictObject({ mission: id() }),
      decide({ mission: id }, { campaign }) {
        const found = findMission(campaign, id);
        if (!found.ok) return found;
        const mission = found.value;
        if (mission.state === "ended") return ended(mission);
        if (mission.state === "briefed") return refuse("briefed", `${titleOf(mission)} is under way already.`);
        const names = teamOf(campaign, mission.team).map(nameOf);
        const text = `${titleOf(mission)} began${names.length > 0 ? `, with ${listed(names)}` : ""}`;
        return ok({ text, events: missionChanges(mission, { state: "briefed" }), audience: "table" });
      },
    }),

    /** The whole team's awards are one action, and so one Undo. `adjustments` are by character. */
    "end-mission": define({
      input: () =>
        z.strictObject({
          mission: id(),
          outcome: z.enum(MISSION_OUTCOMES),
          debrief: z.optional(prose()),
          adjustments: z.optional(z.record(id(), z.strictObject(adjustment()))),
        }),
      decide({ mission: id, outcome, debrief, adjustments = {} }, { campaign }) {
        const found = findMission(campaign, id);
        if (!found.ok) return found;
        const mission = found.value;
        if (mission.state === "ended") return ended(mission);
        const team = teamOf(campaign, mission.team);
        const stranger = Object.keys(adjustments).find((key) => !team.some((member) => member.id === key));
        if (stranger)
          return refuse("not-on-team", "An adjustment is for someone off the team.", ["adjustments", stranger]);

        const events = missionChanges(mission, { state: "ended", outcome, debrief: debrief ?? mission.debrief });
        events.push(...clearedTable(campaign, mission));
        const sentences = [`${titleOf(mission)} ended as ${ENDINGS[outcome]}`];
        const problems: Problem[] = [];
        for (const member of team) {
          const gain = game.award(member, campaign.pack, { mission: outcome, ...adjustments[member.id] });
          if (gain.ok) {
            events.push(...played(member.id, gain.value.events));
            sentences.push(`${nameOf(member)}: ${gain.value.text}`);
          } else {
            problems.push(...gain.problems.slice(0, 1).map((problem) => ({ ...problem, path: ["team", member.id] })));
          }
        }
        return problems.length > 0
          ? fail("rules", problems)
          : ok({ text: sentences.join(". "), events, audience: "table" });
      },
    }),

    "delete-mission": define({
      input: () => z.strictObject({ mission: id() }),
      decide({ mission: id }, { campaign }) {
        const mission = findMission(campaign, id);
        if (!mission.ok) return mission;
        return ok({
          text: `Deleted ${titleOf(mission.value)}`,
          events: setting([{ path: ["missions", id] }]),
          audience: [],
        });
      },
    }),

    award: define({
      input: () => z.strictObject({ character: id(), mission: z.optional(z.enum(MISSION_OUTCOMES)), ...adjustment() }),
      decide({ character: id, ...award }, { campaign }) {
        if (!award.mission && award.points === undefined) {
          return unreadable("no-award", "Say how the mission ended, or how many points to give.");
        }
        const character = findCharacter(campaign, id);
        if (!character.ok) return character;
        const gain = game.award(character.value, campaign.pack, award);
        if (!gain.ok) return gain;
        const occasion = award.mission ? `, after ${ENDINGS[award.mission]}` : "";
        const text = `${nameOf(character.value)}${occasion}: ${gain.value.text}`;
        return ok({ text, events: played(id, gain.value.events), about: [`characters/${id}`] });
      },
    }),
  };
}
