import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { acceptInvitation, readInvitation } from "../../client/doors.ts";
import type { Access } from "../../client/link.ts";
import { GAMES } from "../../games/games.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { Button, Dialog, TextField } from "../parts/parts.ts";
import { lookOf } from "../skins/looks.ts";
import "./live.css";

/** Asks a newcomer for a name, and gives the key to their seat. */
export async function join(invitation: Access): Promise<Result<string>> {
  const table = await readInvitation(invitation);
  if (!table.ok) return table;
  document.documentElement.dataset.skin = table.value.game;
  const holder = document.body.appendChild(document.createElement("div"));
  const key = await new Promise<Result<string>>((done) =>
    render(<Join invitation={invitation} {...table.value} done={done} />, holder),
  );
  render(null, holder);
  holder.remove();
  return key;
}

interface JoinProps {
  readonly invitation: Access;
  readonly name: string;
  readonly game: string;
  done(key: Result<string>): void;
}

function Join({ invitation, name: campaign, game, done }: JoinProps): VNode {
  const [name, setName] = useState("");
  const [fault, setFault] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isAsking) return;
    setAsking(true);
    const key = await acceptInvitation(invitation, name);
    setAsking(false);
    if (key.ok) done(ok(key.value));
    else setFault(key.problems[0]?.message);
  }
  const title = GAMES[game]?.title;
  const Art = lookOf(game)?.Art;
  const decline = (): void => done(refuse("not-joined", "You have not taken a seat yet. Try again to join."));
  return (
    <Dialog title={`Join ${campaign}`} eyebrow={title === campaign ? undefined : title} onClose={decline}>
      <form class="stack" onSubmit={submit}>
        <div class="band live-art">{Art && <Art />}</div>
        <TextField
          label="Your name"
          hint="Your own, not your character's. This phone will remember your seat."
          maxLength={60}
          autofocus
          value={name}
          error={fault}
          onInput={setName}
        />
        <Button submit wide variant="primary">
          Take a seat
        </Button>
      </form>
    </Dialog>
  );
}
