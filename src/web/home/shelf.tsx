import { ArchiveRestore, Download } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Shelved } from "../../client/host.ts";
import type { Id } from "../../rules/character.ts";
import { count } from "../../rules/words.ts";
import { go, hrefOf } from "../address.ts";
import { download } from "../download.ts";
import { ago } from "../frame/wording.ts";
import { host, isOwner } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { Monogram } from "../parts/monogram.tsx";
import { showProblems } from "../parts/notices.tsx";
import { Row, Rows, Section, Tag } from "../parts/section.tsx";
import { backUp, lastBackup } from "./back-up.ts";

const MOST_LISTED = 5;

interface ShelfProps {
  readonly campaigns: readonly Shelved[];
  readonly onChange: () => unknown;
  /** The ways to add to it. */
  readonly children: ComponentChildren;
}

export function Shelf({ campaigns, onChange, children }: ShelfProps): VNode {
  const kept = campaigns.filter(
    (one) => !one.deleted && (!one.roster || one.characters.length + one.damaged.length > 0),
  );
  const deleted = campaigns.filter((one) => one.deleted);
  const hint = "A campaign holds a party, its missions and its history. You can also drop a character file here.";
  return (
    <Section title="Your campaigns" hint={kept.length === 0 ? hint : undefined}>
      <div class="cluster filled">{children}</div>
      {import.meta.env.MODE === "static" && (
        <p class="small muted">Campaigns are kept in this browser alone, so back them up now and then.</p>
      )}
      {kept.length > 0 && (
        <div class="tiles shelf">
          {kept.map((campaign) => (
            <CampaignCard key={campaign.id} campaign={campaign} onChange={onChange} />
          ))}
        </div>
      )}
      {deleted.length > 0 && (
        <details>
          <summary>{count(deleted.length, "deleted campaign")}</summary>
          <Rows>
            {deleted.map(({ id, name, pack }) => (
              <Row key={id} title={name} detail={pack.title}>
                <Button label={`Bring back ${name}`} onClick={() => bringBack(id).then(onChange)}>
                  Bring back
                </Button>
              </Row>
            ))}
          </Rows>
        </details>
      )}
    </Section>
  );
}

async function bringBack(campaign: Id): Promise<void> {
  const brought = await host.undelete(campaign);
  if (!brought.ok) showProblems(brought);
}

function CampaignCard({ campaign, onChange }: { campaign: Shelved; onChange(): unknown }): VNode {
  const { id, name, game, pack, playedAt, characters, damaged } = campaign;
  const party = characters.filter(({ npc }) => !npc);
  const listed = party.slice(-MOST_LISTED).reverse();
  return (
    <article data-skin={game} class="shelved card">
      <a class="shelved-head band" href={hrefOf(id, "party")}>
        <span class="eyebrow">{campaign.roster ? "No campaign yet" : pack.title}</span>
        <h3 class="display">{name}</h3>
        {playedAt > 0 && <span class="small muted">Played {ago(playedAt)}</span>}
      </a>
      <Rows>
        {listed.map((character) => (
          <Row
            key={character.id}
            href={hrefOf(id, "character", character.id, character.legal ? "sheet" : "build")}
            lead={<Monogram name={character.name} />}
            title={character.name || "Unnamed"}
            detail={character.concept || character.headline}
            aside={!character.legal && <Tag>Draft</Tag>}
          />
        ))}
        {party.length > listed.length && <Row href={hrefOf(id, "party")} title={`All ${party.length} characters`} />}
        {party.length + damaged.length === 0 && <Row href={hrefOf(id, "party")} title="Gather the party" />}
        {damaged.map(({ key, json, reason }) => (
          <Row key={key} title={<span class="danger">Damaged, and kept as it was</span>} detail={`${key}: ${reason}`}>
            <Button icon={Download} onClick={() => download(`damaged-${key.replace(/\W+/g, "-")}.json`, json)}>
              Download
            </Button>
          </Row>
        ))}
      </Rows>
      {isOwner && (
        <div class="shelved-foot cluster spread">
          <span class="small muted">{lastBackup(campaign)}</span>
          <Button
            variant="quiet"
            icon={Download}
            label={`Back up ${name}`}
            onClick={() => backUp(campaign).then(onChange)}
          >
            Back up
          </Button>
        </div>
      )}
    </article>
  );
}

export function RestoreButton(): VNode {
  const input = useRef<HTMLInputElement>(null);
  async function restore(chooser: HTMLInputElement): Promise<void> {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const restored = await host.restore(file);
    chooser.value = "";
    if (restored.ok) go(hrefOf(restored.value, "party"));
    else showProblems(restored);
  }
  return (
    <>
      <Button icon={ArchiveRestore} onClick={() => input.current?.click()}>
        Restore a backup
      </Button>
      <input ref={input} type="file" hidden onChange={({ currentTarget }) => restore(currentTarget)} />
    </>
  );
}
