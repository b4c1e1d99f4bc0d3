import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { nameOf } from "../../rules/character.ts";
import { download } from "../download.ts";
import type { CharacterProps } from "../panels.ts";
import { Row, showProblems } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";

export function SaveRow({ character, close }: CharacterProps & { close(): void }): VNode {
  const { connection } = useTable();
  async function save(): Promise<void> {
    const [dossier, { characterText }, { fileStem }] = await Promise.all([
      connection.dossier(character.id),
      import("../../files/character-text.ts"),
      import("../../files/file-name.ts"),
    ]);
    if (!dossier.ok) return showProblems(dossier);
    download(`${fileStem(nameOf(character))}.yaml`, characterText(dossier.value, "yaml"));
    close();
  }
  return <Row icon={Download} title="Save as a file" detail="YAML, with their history." onClick={save} />;
}
