import { render } from "preact";
import { count, listed } from "../../rules/words.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Problems } from "../parts/problems.tsx";

const MOST_SHOWN = 100;

function shown(messages: readonly string[]): { message: string }[] {
  const more = messages.length > MOST_SHOWN ? [`And ${messages.length - MOST_SHOWN} more.`] : [];
  return [...new Set(messages.slice(0, MOST_SHOWN)), ...more].map((message) => ({ message }));
}

/** Says what could not be opened or carried. It lives outside the screens, so it outlasts the move to the next one. */
export function showReport(characters: number, campaigns: number, problems: string[], notes: string[]): void {
  const opened = [characters && count(characters, "character"), campaigns && count(campaigns, "campaign")].filter(
    (part) => part !== 0,
  );
  const holder = document.body.appendChild(document.createElement("div"));
  function close(): void {
    render(null, holder);
    holder.remove();
  }
  const done = (
    <Button variant="primary" wide onClick={close}>
      Done
    </Button>
  );
  render(
    <Dialog
      title={opened.length > 0 ? `Opened ${listed(opened)}` : "That could not be opened"}
      footer={done}
      onClose={close}
    >
      {opened.length > 0 && problems.length > 0 && <p>The rest could not be read.</p>}
      <Problems problems={shown(problems)} reminders={shown(notes)} />
    </Dialog>,
    holder,
  );
}
