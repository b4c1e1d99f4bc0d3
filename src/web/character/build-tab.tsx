import { CircleCheck, TriangleAlert, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../rules/words.ts";
import { go, hrefTo } from "../address.ts";
import type { CharacterProps } from "../panels.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/field.tsx";
import { Problems } from "../parts/problems.tsx";
import { Section } from "../parts/section.tsx";
import { edit, send } from "../seat/send.ts";
import { useTable } from "../seat/table.ts";

/** The game's builder, between the name and what is left to do. */
export function BuildTab(props: CharacterProps): VNode {
  const { panels, isGm, words } = useTable();
  const [isReviewing, setReviewing] = useState(false);
  const { character, sheet } = props;
  const { id, choices } = character;
  const isDraft = character.play.accepted === undefined;
  const standing = sheet.legal ? "Ready to play" : `${count(sheet.problems.length, "thing")} to fix`;
  const finish = (
    <Button
      variant={sheet.legal ? undefined : "primary"}
      icon={WandSparkles}
      onClick={() => send({ type: "finish", character: id })}
    >
      Finish for me
    </Button>
  );

  const message = isGm
    ? `Play has begun, so a change here is the ${words.gm}'s overrule, and is logged as one.`
    : "Play has begun. These were the choices at creation, and from here on they grow through experience.";
  return (
    <div class={isDraft ? "with-side" : undefined}>
      <div class="stack">
        {!isDraft && <Problems reminders={[{ message }]} />}
        <div class="columns build-names">
          <TextField label="Name" value={choices.name} onSave={(value) => edit(id, { path: ["name"], value })} />
          <TextField
            label="Concept"
            wraps
            placeholder="Who they are, in a line"
            value={choices.concept ?? ""}
            onSave={(value) => edit(id, { path: ["concept"], value: value || undefined })}
          />
        </div>
        <panels.Builder {...props} mine={isDraft || isGm} />
        {isDraft && (
          <div class="sticky bottom build-bar">
            <Button
              variant={sheet.legal ? "primary" : undefined}
              icon={sheet.legal ? CircleCheck : TriangleAlert}
              onClick={() => setReviewing(true)}
            >
              {standing}
            </Button>
            {finish}
          </div>
        )}
      </div>
      {isDraft && (
        <Section card title={standing} class="build-side">
          {finish}
          <Review {...props} />
        </Section>
      )}
      {isReviewing && isDraft && (
        <Dialog title={standing} onClose={() => setReviewing(false)}>
          <Review {...props} />
        </Dialog>
      )}
    </div>
  );
}

function Review({ character: { id }, sheet }: CharacterProps): VNode {
  const { isGm } = useTable();
  const [reason, setReason] = useState("");
  async function begin(exception?: string): Promise<void> {
    const sent = await send({ type: "begin", character: id, reason: exception }, { toast: true });
    if (sent.ok) go(hrefTo("character", id, "sheet"));
  }
  return (
    <>
      <div class="to-do">
        <Problems problems={sheet.problems} reminders={sheet.reminders} />
      </div>
      {sheet.legal && (
        <>
          <Button variant="primary" onClick={() => begin()}>
            Begin play
          </Button>
          <p class="small muted">
            Beginning play settles these choices. Until then you can roll, and still change them.
          </p>
        </>
      )}
      {!sheet.legal && isGm && (
        <details>
          <summary class="small">Allow it anyway</summary>
          <div class="stack tight">
            <TextField label="Reason" placeholder="A veteran of another game" value={reason} onInput={setReason} />
            <Button onClick={() => begin(reason.trim())}>Begin play as it stands</Button>
          </div>
        </details>
      )}
    </>
  );
}
