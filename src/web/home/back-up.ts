import type { Shelved } from "../../client/host.ts";
import { download } from "../download.ts";
import { ago } from "../frame/wording.ts";
import { host } from "../host.ts";
import { showProblems } from "../parts/notices.tsx";

/** Saves a whole campaign as one file, named for it and for the day. */
export async function backUp({ id, name }: Pick<Shelved, "id" | "name">): Promise<void> {
  const [backup, { fileStem }] = await Promise.all([host.backup(id), import("../../files/file-name.ts")]);
  if (!backup.ok) return showProblems(backup);
  // Sweden writes the local date as ISO 8601 does.
  download(`${fileStem(name)}-${new Date().toLocaleDateString("sv")}.setpiece.json`, backup.value);
}

export function lastBackup({ backedUpAt }: Shelved): string {
  return backedUpAt === undefined ? "Never backed up" : `Last backed up ${ago(backedUpAt)}`;
}
