import { Download, FolderOpen, Plus, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { houseRulesText, readHouseRules } from "../../files/house-rules.ts";
import { MOST_BYTES, tooLarge } from "../../files/limits.ts";
import { placedText } from "../../files/place.ts";
import type { Command } from "../../rules/command.ts";
import { valueAt } from "../../rules/data.ts";
import {
  builtInUnder,
  housePlaces,
  newerRules,
  type Overlay,
  withHouseRules,
  withNewerRules,
} from "../../rules/house-rules.ts";
import type { Pack } from "../../rules/pack.ts";
import { fail, type Result } from "../../rules/problem.ts";
import { describePlace } from "../../rules/rule-difference.ts";
import { count } from "../../rules/words.ts";
import { download } from "../download.ts";
import { houseRulesFile } from "../files/subjects.ts";
import { Button, Dialog, Empty, IconButton, Row, Rows, Section } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { type Change, ChangeDialog, overlayFor } from "./change-dialog.tsx";
import { Differences, Preview, useChecked } from "./preview.tsx";

/** Other rules, shown before they are taken. */
interface Proposal {
  readonly title: string;
  readonly command: Command;
  make(pack: Pack): Result<Pack>;
}

export function HouseRules(): VNode {
  const at = useTable();
  const { game, view, isGm } = at;
  const { pack } = view;
  const [change, setChange] = useState<Change>();
  const [proposal, setProposal] = useState<Proposal>();
  const input = useRef<HTMLInputElement>(null);
  const builtIn = builtInUnder(game, pack);
  const places = housePlaces(game, pack).filter((place) => place.at(-1) !== "origin");
  const newer = newerRules(game, pack);
  const fileName = houseRulesFile(at);

  function propose(title: string, changes: Overlay): void {
    setProposal({
      title,
      command: { type: "change-rules", changes },
      make: (now) => withHouseRules(game, now, changes),
    });
  }
  async function load(file: File | undefined): Promise<void> {
    if (!file) return;
    const read =
      file.size > MOST_BYTES
        ? tooLarge(MOST_BYTES)
        : await readHouseRules({ name: file.name, text: await file.text() }, game, pack);
    if (input.current) input.current.value = "";
    if (read.ok) return propose(file.name, read.value);
    const problems = read.problems.map((problem) => ({ ...problem, message: placedText(problem) }));
    setProposal({ title: file.name, command: { type: "change-rules" }, make: () => fail("input", problems) });
  }

  return (
    <div class="with-side">
      <Section title="This campaign's own">
        {places.length === 0 && <Empty text="No house rules yet." />}
        <Rows>
          {places.map((path) => {
            const { what, how } = describePlace(game, builtIn, pack, path);
            const isOpen = isGm && valueAt(pack, path) !== undefined;
            return (
              <Row
                key={path.join()}
                title={what}
                detail={how}
                onClick={isOpen ? () => setChange({ path, label: what }) : undefined}
              >
                {isGm && (
                  <IconButton
                    icon={RotateCcw}
                    label={`Drop the house rule ${what}`}
                    onClick={() => propose("Back to the built-in rule", overlayFor(pack, path, valueAt(builtIn, path)))}
                  />
                )}
              </Row>
            );
          })}
        </Rows>
      </Section>
      <div class="stack loose no-print">
        {isGm && newer.length > 0 && (
          <Section
            card
            title="Newer rules"
            hint={`This release of Setpiece has changed ${count(newer.length, "rule")}. The campaign keeps its own copy until you take them.`}
          >
            <Button
              onClick={() =>
                setProposal({
                  title: "The newer rules",
                  command: { type: "update-rules" },
                  make: (now) => withNewerRules(game, now),
                })
              }
            >
              See what would change
            </Button>
          </Section>
        )}
        {isGm && (
          <Section title="Add to the rules">
            <div class="cluster">
              {Object.entries(game.guide(pack).additions).map(([word, path]) => (
                <Button key={word} icon={Plus} onClick={() => setChange({ path, label: `New ${word}`, adding: true })}>
                  New {word}
                </Button>
              ))}
            </div>
          </Section>
        )}
        <Section
          title="Share them"
          hint="The file holds only what differs. Another campaign or the command line can load it."
        >
          <div class="cluster filled">
            <Button
              icon={Download}
              disabled={!fileName}
              onClick={() => fileName && download(fileName, houseRulesText(game, pack))}
            >
              Save as a file
            </Button>
            {isGm && (
              <Button icon={FolderOpen} onClick={() => input.current?.click()}>
                Load a file
              </Button>
            )}
          </div>
          <input ref={input} type="file" hidden onChange={({ currentTarget }) => load(currentTarget.files?.[0])} />
        </Section>
      </div>
      {change && <ChangeDialog change={change} onClose={() => setChange(undefined)} />}
      {proposal && <Proposed proposal={proposal} onClose={() => setProposal(undefined)} />}
    </div>
  );
}

function Proposed({ proposal, onClose }: { proposal: Proposal; onClose(): void }): VNode {
  const { pack } = useTable().view;
  const checked = useChecked(() => proposal.make(pack), [proposal]);
  async function apply(): Promise<void> {
    if ((await send(proposal.command, { toast: true })).ok) onClose();
  }
  const footer = checked.ok && (
    <Button wide variant="primary" onClick={apply}>
      Apply
    </Button>
  );
  return (
    <Dialog
      title={proposal.title}
      eyebrow={checked.ok ? "Before it is applied" : "Nothing has changed"}
      footer={footer}
      onClose={onClose}
    >
      <Preview of={checked} />
      {checked.ok && <Differences pack={checked.value} />}
    </Dialog>
  );
}
