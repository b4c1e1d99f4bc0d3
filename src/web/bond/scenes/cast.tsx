import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import { type BondCampaign, isOut, type Person } from "../../../games/bond/scenes/cast.ts";
import type { Casting } from "../../../games/bond/scenes/casting.ts";
import { nameOf } from "../../../rules/character.ts";
import { isSame } from "../../../rules/data.ts";
import { Button, type Choice, IconButton, Select } from "../../parts/parts.ts";
import { useTable } from "../../seat/seat.ts";
import "./scenes.css";

export function agentsOf({ characters }: BondCampaign): Person[] {
  return Object.values(characters).filter((person) => !person.choices.npc && !isOut(person));
}

/** Someone of middling strength, of that kind if the rules have it. */
export function stranger(wanted: string, { pack: { opponents } }: BondCampaign): Casting {
  const [kinds, strengths] = [Object.keys(opponents.kinds), Object.keys(opponents.strengths)];
  return { kind: kinds.includes(wanted) ? wanted : (kinds[0] ?? ""), strength: strengths[strengths.length >> 1] ?? "" };
}

/** The first agent, or a stand-in while the party is empty. */
export function firstAgent(view: BondCampaign): Casting {
  const [agent] = agentsOf(view);
  return agent ? { character: agent.id } : stranger("Rival Agent", view);
}

function choicesOf({ characters, pack: { opponents } }: BondCampaign): Choice<Casting>[] {
  const known = Object.values(characters)
    .filter(({ play }) => play.wound !== "killed")
    .sort((first, second) => Number(first.choices.npc ?? false) - Number(second.choices.npc ?? false))
    .map((person) => ({ value: { character: person.id }, label: nameOf(person), hint: person.choices.role }));
  const fresh = Object.keys(opponents.kinds).flatMap((kind) =>
    Object.keys(opponents.strengths).map((strength) => ({
      value: { kind, strength },
      label: `New ${kind.toLowerCase()}`,
      hint: strength.toLowerCase(),
    })),
  );
  return [...known, ...fresh];
}

interface CastProps {
  readonly label: string;
  readonly value: Casting;
  readonly onChange: (casting: Casting) => unknown;
}

/** Anyone in the campaign, or an opponent to be made on the spot. */
export function CastSelect({ label, value, onChange }: CastProps): VNode {
  const choices = choicesOf(useTable<BondKit>().view);
  return (
    <Select
      label={label}
      options={choices.map((choice, place) => ({ ...choice, value: place }))}
      value={choices.findIndex((choice) => isSame(choice.value, value))}
      onChange={(place) => onChange(choices[place]?.value ?? value)}
    />
  );
}

interface CastListProps {
  readonly cast: readonly Casting[];
  readonly least: number;
  readonly most: number;
  readonly labelAt: (place: number) => string;
  /** The button that adds one. */
  readonly more: string;
  readonly next: Casting;
  readonly onChange: (cast: Casting[]) => unknown;
}

export function CastList({ cast, least, most, labelAt, more, next, onChange }: CastListProps): VNode {
  return (
    <div class="stack tight">
      {cast.map((casting, place) => (
        <div key={place} class="scene-cast">
          <CastSelect label={labelAt(place)} value={casting} onChange={(one) => onChange(cast.with(place, one))} />
          {place >= least && (
            <IconButton
              icon={X}
              label={`Remove ${labelAt(place)}`}
              onClick={() => onChange(cast.toSpliced(place, 1))}
            />
          )}
        </div>
      ))}
      {cast.length < most && (
        <Button variant="quiet" class="scene-more" onClick={() => onChange([...cast, next])}>
          + {more}
        </Button>
      )}
    </div>
  );
}

/** An agent who is not yet among them, or else a stranger. */
export function nextOf(cast: readonly Casting[], kind: string, view: BondCampaign): Casting {
  const agent = agentsOf(view).find(({ id }) => !cast.some((one) => "character" in one && one.character === id));
  return agent ? { character: agent.id } : stranger(kind, view);
}
