import type { Host } from "../../client/host.ts";
import type { Id } from "../../rules/character.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { readScript } from "./script.ts";

const scripts = import.meta.glob<unknown>("../*/first-mission.yaml", { import: "default" });

/** Founds a campaign with a game's starter mission under way, and gives its id. */
export async function foundFirstMission(host: Host, game: string): Promise<Result<Id>> {
  const load = scripts[`../${game}/first-mission.yaml`];
  if (!load) throw new Error(`The game "${game}" has no first mission.`);
  const script = readScript(await load());
  if (!script.ok) return script;
  const campaign = await host.found({ game, name: script.value.title });
  if (!campaign.ok) return campaign;
  const connection = await host.connect(campaign.value);
  if (!connection.ok) return connection;
  // A connection keeps its commands in order, so none has to wait for the answer to the last.
  const answers = await Promise.all(
    script.value.steps.map(({ id, command }) => connection.value.send(command, { id })),
  );
  connection.value.close();
  const refusal = answers.find((answer) => !answer.ok);
  if (!refusal) return ok(campaign.value);
  await host.delete(campaign.value);
  return refusal;
}
