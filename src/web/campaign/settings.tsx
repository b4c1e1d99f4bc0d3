import { Download, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shelved } from "../../client/host.ts";
import { backUp, lastBackup } from "../home/back-up.ts";
import { host, isOwner } from "../host.ts";
import { Button, Section, Switch, showProblems, TextField, toast } from "../parts/parts.ts";
import type { Slots } from "../route.ts";
import { go, send, useTable } from "../seat/seat.ts";

export function Settings({ sections }: { sections: Slots["campaign"] }): VNode {
  const { game, view } = useTable();
  const { name, options } = view.settings;
  return (
    <div class="columns">
      <div class="stack loose">
        <Section title="This campaign">
          <TextField
            label="Name"
            value={name}
            onSave={(name) => name.trim() && send({ type: "rename-campaign", name })}
          />
          {game.options.map(({ key, label, help, default: usual }) => {
            const value = options[key] ?? usual;
            const set = (value: string | boolean): unknown => send({ type: "set-option", key, value });
            return typeof value === "boolean" ? (
              <Switch key={key} label={label} hint={help} checked={value} onChange={set} />
            ) : (
              <TextField key={key} label={label} hint={help} maxLength={40} value={value} onSave={set} />
            );
          })}
        </Section>
        <Keeping />
      </div>
      {sections.length > 0 && (
        <div class="stack loose">
          {sections.map((Part) => (
            <Part key={Part} />
          ))}
        </div>
      )}
    </div>
  );
}

function Keeping(): VNode {
  const { id, view } = useTable();
  const { name } = view.settings;
  const [shelved, setShelved] = useState<Shelved>();
  async function refresh(): Promise<void> {
    const shelf = await host.shelf();
    if (shelf.ok) setShelved(shelf.value.find((campaign) => campaign.id === id));
  }
  useEffect(() => void refresh(), []);

  async function remove(): Promise<void> {
    const deleted = await host.delete(id);
    if (!deleted.ok) return showProblems(deleted);
    const here = location.hash;
    go("#/");
    const run = (): unknown => host.undelete(id).then((brought) => (brought.ok ? go(here) : showProblems(brought)));
    toast(`Deleted ${name}`, { action: { label: "Undo", run } });
  }
  return (
    <Section
      title="Safe keeping"
      hint="A backup is one file with everything in it. Restoring one, from Home, makes a new campaign and overwrites nothing."
    >
      <div class="cluster">
        <Button icon={Download} onClick={() => backUp({ id, name }).then(refresh)}>
          Back up
        </Button>
        {shelved && <p class="muted">{lastBackup(shelved)}</p>}
      </div>
      {isOwner && (
        <div>
          <Button variant="danger" icon={Trash2} onClick={remove}>
            Delete this campaign
          </Button>
        </div>
      )}
    </Section>
  );
}
