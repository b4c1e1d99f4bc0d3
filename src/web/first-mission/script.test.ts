import { describe, expect, test } from "vitest";
import { newCampaign } from "../../../test/campaign.ts";
import { sure } from "../../../test/results.ts";
import { GAMES } from "../../games/games.ts";
import { readScript } from "./script.ts";

async function opened(game) {
  const table = await newCampaign(game);
  const { steps } = sure(readScript((await import(`../${game}/first-mission.yaml`)).default));
  for (const { id, command } of steps) await table.send(command, { id });
  return { ...table, mission: table.view().missions["first-mission"] };
}

describe.each(Object.keys(GAMES))("the first mission of %s", (game) => {
  test("opens at its first scene, with a team that keeps to the rules", async () => {
    const { mission, sheet } = await opened(game);
    expect(mission.scenes[0].state).toBe("playing");
    expect(mission.team.length).toBeGreaterThan(1);
    for (const member of mission.team) expect(sheet(member)).toMatchObject({ problems: [], reminders: [] });
  });

  test("has cues that the rules accept, and can be debriefed", async () => {
    const { mission, send, view } = await opened(game);
    const cues = mission.scenes.flatMap(({ cues = [] }) => cues);
    expect(cues.length).toBeGreaterThan(3);
    for (const { command } of cues) await send(command);
    await send({ type: "end-mission", mission: mission.id, outcome: "success" });
    expect(view().missions[mission.id].state).toBe("ended");
  });

  test("keeps its notes and cues from the players", async () => {
    const { mission, seat, view, log } = await opened(game);
    const ann = await seat("Ann");
    const seen = JSON.stringify([view(ann).missions, view(ann).characters, await log(ann)]);
    expect(seen).toContain(mission.scenes[0].title);
    expect(seen).not.toContain(mission.scenes[0].notes.slice(0, 20));
    expect(seen).not.toContain(mission.scenes[0].cues[0].label);
    expect(seen).not.toContain(mission.scenes[1].title);
  });
});
