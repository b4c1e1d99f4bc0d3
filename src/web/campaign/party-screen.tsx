import { PencilRuler, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { OpenFileButton } from "../file-button.tsx";
import { one } from "../frame/wording.ts";
import { isOwner } from "../host.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { Button, Problems, Screen, Section } from "../parts/parts.ts";
import type { RouteProps } from "../route.ts";
import { go, hrefTo, send, useTable } from "../seat/seat.ts";
import { Invitation } from "./invitation.tsx";
import { People } from "./people.tsx";

const create = oneAtATime(async (finish: boolean, npc?: true) => {
  const sent = await send({ type: "create", finish, choices: npc && { npc } });
  if (sent.ok && sent.value) go(hrefTo("character", sent.value.id, finish ? "sheet" : "build"));
});

export function PartyScreen({ slots }: RouteProps): VNode {
  const { view, words, seat, isGm } = useTable();
  const characters = Object.values(view.characters);
  const party = characters.filter(({ choices }) => !choices.npc);
  const others = characters.filter(({ choices }) => choices.npc);
  const recruiting = seat.role !== "screen" && (
    <div class="cluster filled no-print">
      <Button variant="primary" icon={WandSparkles} onClick={() => create(true)}>
        Make {one(words.character)}
      </Button>
      <Button icon={PencilRuler} onClick={() => create(false)}>
        Build by hand
      </Button>
      {isOwner && <OpenFileButton />}
    </div>
  );
  return (
    <Screen
      title="The party"
      eyebrow={!view.settings.roster && view.pack.title}
      actions={slots.party.map((Action) => <Action key={Action} />)}
    >
      {view.settings.deleted && (
        <Problems reminders={[{ message: "This campaign is deleted. Home can bring it back." }]} />
      )}
      <div class="stack loose">
        {party.length > 0 ? (
          <div class="stack">
            <People characters={party} introduced />
            {recruiting}
          </div>
        ) : (
          <Invitation
            title="Nobody has joined yet"
            text="One tap makes someone ready to play. Every choice can be changed."
          >
            {recruiting}
          </Invitation>
        )}
        {isGm && (
          <Section
            title="Non-player characters"
            hint="Allies and villains, free of budgets. Players never see their sheets."
          >
            {others.length > 0 && <People characters={others} introduced />}
            <div class="cluster filled no-print">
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
