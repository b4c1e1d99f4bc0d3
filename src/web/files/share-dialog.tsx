import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shareCode } from "../../files/share-code.ts";
import { type Character, nameOf } from "../../rules/character.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { hrefOf } from "../address.ts";
import { ShareLink } from "../live/share-link.tsx";
import { Dialog, Problems } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import { houseRulesFile, subjectsOf } from "./subjects.ts";

export function ShareDialog({ character, onClose }: { character: Character; onClose(): void }): VNode {
  const table = useTable();
  const [link, setLink] = useState<Result<string>>();
  async function make(): Promise<Result<string>> {
    const subjects = await subjectsOf(table, [character]);
    if (!subjects.ok) return subjects;
    // Rolls that changed nothing would only make the link long.
    const history = subjects.value.flatMap(({ dossier }) => dossier.history.filter(({ events }) => events.length > 0));
    const code = await shareCode({ choices: subjects.value[0]?.dossier.choices ?? character.choices, history });
    return ok(new URL(hrefOf("share", code), new URL(".", location.href)).href);
  }
  useEffect(() => void make().then(setLink), []);
  const reminders = [
    /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) &&
      "This address is your own computer's. A friend can still paste the link anywhere in their own Setpiece.",
    houseRulesFile(table) !== undefined && "The house rules are not in the link, so it opens by the built-in ones.",
  ];
  return (
    <Dialog title="Share a link" eyebrow={nameOf(character)} onClose={onClose}>
      <p class="muted">
        The link holds a copy of them as they are today, notes included. It gives no seat at the table.
      </p>
      {link?.ok && <ShareLink link={link.value} label={`A link to ${nameOf(character)}`} />}
      <Problems
        problems={link?.ok === false ? link.problems : []}
        reminders={reminders.flatMap((message) => (message ? [{ message }] : []))}
      />
    </Dialog>
  );
}
