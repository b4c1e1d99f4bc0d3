import { Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { thingKey } from "../../rules/campaign.ts";
import { nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { hrefTo } from "../address.ts";
import { DeadEnd } from "../frame/dead-end.tsx";
import { History } from "../log/history.tsx";
import { SideLog } from "../log/side-log.tsx";
import type { CharacterProps, CharacterTab } from "../panels.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Monogram } from "../parts/monogram.tsx";
import { Problems } from "../parts/problems.tsx";
import { Screen } from "../parts/screen.tsx";
import { Section, Tag } from "../parts/section.tsx";
import type { RouteProps } from "../route.ts";
import { Later } from "../seat/later.tsx";
import { characterProps, useTable } from "../seat/table.ts";
import { UndoButton } from "../seat/undo-button.tsx";
import { resume } from "../table/kept-focus.ts";
import { BuildTab } from "./build-tab.tsx";
import { CharacterMenu } from "./character-menu.tsx";
import { StoryTab } from "./story-tab.tsx";
import "./character.css";

const LOGGED = 8;

const SHEET: CharacterTab = { path: "sheet", label: "Sheet", Panel: SheetTab };
const LAST_TABS: readonly CharacterTab[] = [
  { path: "build", label: "Build", Panel: BuildTab, offered: ({ mine }) => mine },
  { path: "story", label: "Story", Panel: StoryTab },
  { path: "history", label: "History", Panel: HistoryTab },
];

export function CharacterScreen({ rest: [id = "", path], slots }: RouteProps): VNode {
  const at = useTable();
  const [isMenuOpen, setMenuOpen] = useState(false);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A button that leads to another tab, as "Begin play" does, takes the keyboard's place away with it.
    if (document.activeElement === document.body) resume(null);
  }, [path]);
  const character = entryOf(at.view.characters, id);
  if (!character) {
    const way = { label: "The party", href: hrefTo("party") };
    return <DeadEnd title="Not here" text="That character is no longer in this campaign." way={way} />;
  }

  const props = characterProps(at, character);
  const { sheet, mine } = props;
  const tabs = [SHEET, ...(at.panels.tabs ?? []), ...LAST_TABS].filter((tab) => tab.offered?.(props) ?? true);
  const shown = tabs.find((tab) => tab.path === path) ?? SHEET;
  return (
    <Screen
      key={id}
      title={nameOf(character)}
      emblem={<Monogram name={character.choices.name} />}
      detail={
        <>
          {sheet.headline} {sheet.condition && <Tag tone="danger">{sheet.condition}</Tag>}{" "}
          {!sheet.legal && <Tag>Draft</Tag>} {character.choices.npc && <Tag>Non-player</Tag>}
        </>
      }
      actions={
        mine && (
          <>
            <UndoButton about={thingKey("characters", id)} />
            <IconButton icon={Ellipsis} label="More" onClick={() => setMenuOpen(true)} />
          </>
        )
      }
      tabs={tabs.map((tab) => ({ label: tab.label, href: hrefTo("character", id, tab.path), current: tab === shown }))}
    >
      <shown.Panel {...props} />
      {isMenuOpen && <CharacterMenu {...props} items={slots.character} close={() => setMenuOpen(false)} />}
    </Screen>
  );
}

function SheetTab(props: CharacterProps): VNode {
  const { Sheet } = useTable().panels;
  const { character, sheet, mine } = props;
  const { concept, motive } = character.choices;
  return (
    <div class="with-side">
      <div class="pinned band no-print" aria-hidden="true">
        <div class="wrap">
          <span class="display">{nameOf(character)}</span>
          <span class="small muted">{sheet.headline}</span>
          {sheet.condition && <Tag tone="danger">{sheet.condition}</Tag>}
        </div>
      </div>
      <div class="stack">
        {!sheet.legal && mine && (
          <div class="card cluster spread no-print">
            <p>This is still a draft.</p>
            <Button href={hrefTo("character", character.id, "build")}>Carry on building</Button>
          </div>
        )}
        <Sheet {...props} />
        {character.play.accepted !== undefined && <Problems reminders={sheet.reminders} />}
      </div>
      <div class="stack">
        {(concept || motive) && (
          <div class="character-pitch">
            {concept && <p class="display">{concept}</p>}
            {motive && (
              <p class="muted">
                <span class="eyebrow">Motive</span> {motive}
              </p>
            )}
          </div>
        )}
        <Section title="Log" class="no-print">
          <Later>
            <SideLog
              about={thingKey("characters", character.id)}
              most={LOGGED}
              reported={1}
              empty="Rolls appear here."
            />
          </Later>
        </Section>
      </div>
    </div>
  );
}

function HistoryTab({ character }: CharacterProps): VNode {
  return (
    <div class="reading">
      <History about={thingKey("characters", character.id)} />
    </div>
  );
}
