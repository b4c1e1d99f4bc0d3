import type { Report } from "../rules/kit.ts";
import { ok, type Result } from "../rules/problem.ts";
import { idAt, openTable, type Played, playOn, playOnFiles } from "./file-table.ts";
import type { Wish } from "./flags.ts";
import type { DiceOptions } from "./options.ts";

/** Rolls a task with all that it earns and spends. The file keeps them only with `record`. */
export async function recordedTask(
  path: string,
  wish: Wish,
  options: DiceOptions & { readonly record?: boolean },
): Promise<Result<Report>> {
  const command = { type: "task", character: idAt(0), ...wish };
  async function tried(): Promise<Result<Played>> {
    const table = await openTable([path]);
    return table.ok ? playOn(table.value, command, options) : table;
  }
  const played = await (options.record ? playOnFiles([path], () => ok(command), options) : tried());
  if (!played.ok) return played;
  const { report } = played.value.action;
  if (!report) throw new Error("A task was rolled with no report.");
  return ok(report);
}
