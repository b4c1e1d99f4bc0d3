import { PencilRuler, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { OpenFileButton } from "../file-button.tsx";
import { one } from "../frame/wording.ts";
import { isOwner } from "../host.ts";
import { Button, Empty, Problems, Screen, Section } from "../parts/parts.ts";
import type { RouteProps } from "../route.ts";
import { go, hrefTo, send, useTable } from "../seat/seat.ts";
import { People } from "./people.tsx";

async function create(finish: boolean, npc?: true): Promise<void> {
  const sent = await send({ type: "create", finish, choices: npc && { npc } });
  if (sent.ok && sent.value) go(hrefTo("character", sent.value.id, finish ? "sheet" : "build"));
}

export function PartyScreen({ slots }: RouteProps): VNode {
  const { id, view, words, seat, isGm } = useTable();
  const characters = Object.values(view.characters);
  const party = characters.filter(({ choices }) => !choices.npc);
  const others = characters.filter(({ choices }) => choices.npc);
  return (
    <Screen
      title={view.settings.name}
      eyebrow={view.pack.title}
      actions={slots.party.map((Action) => <Action key={Action} />)}
    >
      {view.settings.deleted && (
        <Problems reminders={[{ message: "This campaign is deleted. Home can bring it back." }]} />
      )}
      <div class="stack loose">
        <Section title="The party">
          {party.length > 0 ? <People characters={party} /> : <Empty text="Nobody has joined yet." />}
          {seat.role !== "screen" && (
            <div class="cluster no-print">
              <Button variant="primary" icon={WandSparkles} onClick={() => create(true)}>
                Make {one(words.character)}
              </Button>
              <Button icon={PencilRuler} onClick={() => create(false)}>
                Build by hand
              </Button>
              {isOwner && <OpenFileButton campaign={id} />}
            </div>
          )}
        </Section>
        {isGm && (
          <Section
            title="Non-player characters"
            hint="Allies and villains, free of budgets. Players never see their sheets."
          >
            {others.length > 0 && <People characters={others} />}
            <div class="cluster no-print">
              <Button icon={WandSparkles} label="Make one: a non-player character" onClick={() => create(true, true)}>
                Make one
              </Button>
              <Button icon={PencilRuler} label="Build one: a non-player character" onClick={() => create(false, true)}>
                Build one
              </Button>
            </div>
          </Section>
        )}
      </div>
    </Screen>
  );
}
