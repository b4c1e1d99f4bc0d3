import type { Command } from "commander";
import { MISSION_OUTCOMES } from "../../rules/mission.ts";
import { findName } from "../../rules/names.ts";
import { ok, unreadable } from "../../rules/problem.ts";
import { answer } from "../answer.ts";
import { idAt, playOnFiles } from "../file-table.ts";
import { wholeNumber } from "../options.ts";
import { changeReply } from "../sheet-reply.ts";

interface Options {
  readonly mission?: string;
  readonly points?: number;
  readonly reason?: string;
}

export function declare(command: Command): void {
  command
    .description("Ends a mission, or gives experience. The first award begins play, and refuses a draft.")
    .argument("<file>", "a character file")
    .option("--mission <outcome>", MISSION_OUTCOMES.join(", "))
    .option("--points <n>", "experience, alone or on top of the mission's", wholeNumber(-1_000_000, 1_000_000))
    .option("--reason <text>", "why, for the log")
    .action(
      answer(async (path: string, { mission: typed, points, reason }: Options) => {
        if (typed === undefined && points === undefined) {
          return unreadable("usage", "Say what to award: --mission success, partial or failure, or --points N.");
        }
        const mission = typed === undefined ? ok(undefined) : findName(typed, MISSION_OUTCOMES, "outcome");
        if (!mission.ok) return mission;
        const award = { type: "award", character: idAt(0), mission: mission.value, points, reason };
        const played = await playOnFiles([path], () => ok(award));
        return played.ok ? ok(changeReply(played.value)) : played;
      }),
    );
}
