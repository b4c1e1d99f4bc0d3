import type { Subject } from "../../files/character-file.ts";
import { type ExportOptions, exportName, type Format } from "../../files/export.ts";
import { download } from "../download.ts";
import { toast } from "../parts/notices.tsx";

/** Downloads characters in a format: as one file, or as one each where a file holds no more. */
export async function save(
  subjects: readonly Subject[],
  format: Format,
  party: string,
  note?: string,
  options: ExportOptions = {},
): Promise<void> {
  const names: string[] = [];
  const notes = new Set(note === undefined ? [] : [note]);
  for (const [first, ...rest] of format.isSingle ? subjects.map((subject) => [subject]) : [subjects]) {
    if (!first) continue;
    const { content, notes: own = [] } = await format.write([first, ...rest], options);
    const name = exportName([first, ...rest], party, format);
    download(name, typeof content === "string" ? content : new Blob([content.slice()]));
    names.push(name);
    for (const text of own) notes.add(text);
  }
  toast([`Saved ${names.length === 1 ? names[0] : `${names.length} files`}.`, ...notes].join(" "));
}
