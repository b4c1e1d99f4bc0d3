import type { Place } from "../../client/host.ts";
import type { Subject } from "../../files/character-file.ts";
import { importFile } from "../../files/import.ts";
import { MOST_IMPORT_BYTES, textOf, tooLarge } from "../../files/limits.ts";
import { inFile, placedText } from "../../files/place.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import type { Pack } from "../../rules/pack.ts";
import type { Failure } from "../../rules/problem.ts";
import { address, go, hrefOf } from "../address.ts";
import { host, isOwner } from "../host.ts";
import { toast } from "../parts/notices.tsx";
import { table } from "../seat/table.ts";
import { showReport } from "./open-report.tsx";

/** A backup's first key, as it was written or once a tool has sorted its keys. */
const BACKUP = /^\s*\{\s*"(setpiece|actions)"\s*:/;

/** What has come of the files so far. */
interface Opening {
  readonly places: Place[];
  readonly restored: Id[];
  readonly problems: string[];
  readonly notes: Set<string>;
}

/** Opens files of any kind: into the campaign that is open, or else into their rosters. */
export async function openFiles(files: readonly File[]): Promise<void> {
  if (!isOwner) return toast("Only the game master opens files. Send it to them.", { problem: true });
  const opening: Opening = { places: [], restored: [], problems: [], notes: new Set() };
  const view = table.peek()?.view;
  // A roster is only where characters wait, so each goes to that of its own rules.
  const campaign = view && (!view.settings.roster || view.pack.changed) ? address.peek()[0] : undefined;
  for (const file of files) await openFile(file, campaign, opening);
  const { places, restored, problems, notes } = opening;
  const [first, another] = places;
  if (first) go(another ? hrefOf(first.campaign, "party") : hrefOf(first.campaign, "character", first.character));
  else if (restored[0]) go(hrefOf(restored[0], "party"));
  if (new Set(places.map((place) => place.campaign)).size > 1)
    notes.add("They went to more than one place. Home lists them all.");
  if (problems.length + notes.size > 0) showReport(places.length, restored.length, problems, [...notes]);
}

async function openFile(file: File, campaign: Id | undefined, opening: Opening): Promise<void> {
  const { places, restored, problems, notes } = opening;
  function complain(failure: Pick<Failure, "problems">): void {
    const named = inFile({ ok: false, fault: "input", ...failure }, file.name);
    for (const problem of named.problems) problems.push(placedText(problem));
  }
  // Reading fails for a folder, and for a file that has gone since it was chosen.
  const head = await file
    .slice(0, 100)
    .text()
    .catch(() => undefined);
  if (head === undefined) return void problems.push(`${file.name}: This is not a file that can be read.`);
  if (BACKUP.test(head)) {
    const backup = await host.restore(file);
    return backup.ok ? void restored.push(backup.value) : complain(backup);
  }
  const text = file.size > MOST_IMPORT_BYTES ? tooLarge(MOST_IMPORT_BYTES) : textOf(await file.arrayBuffer());
  const pack = campaign === undefined ? undefined : table.peek()?.view.pack;
  const read = text.ok ? await importFile({ name: file.name, text: text.value }, { pack }, new Date()) : text;
  if (!read.ok) return complain(read);
  complain(read.value);
  for (const note of read.value.notes) notes.add(note);
  for (const [index, subject] of read.value.characters.entries()) {
    if (index % 50 === 49) toast(`Opening ${index + 1} of ${read.value.characters.length}…`);
    const fits = subject.pack === pack;
    const place = await host.import(subject.dossier, fits ? campaign : undefined);
    if (!place.ok) {
      problems.push(...place.problems.map(({ message }) => `${file.name}: ${nameOf(subject.dossier)}: ${message}`));
      continue;
    }
    places.push(place.value);
    if (pack) for (const note of rulesNotes(subject, pack)) notes.add(note);
  }
}

function rulesNotes({ game, pack, dossier }: Subject, campaign: Pack): string[] {
  if (pack !== campaign)
    return [`Those made for ${pack.title} went to its own roster, as this campaign has other rules.`];
  const own = game.pack(dossier.choices.rules ?? game.packNames[0]);
  return own && own.id !== pack.base ? [`Those made for ${own.title} now play by this campaign's rules.`] : [];
}
