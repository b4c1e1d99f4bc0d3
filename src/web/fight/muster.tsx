import { EyeOff, Plus, Swords, X } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { secureRandom } from "../../dice/random.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import type { Style } from "../../rules/fight/combat.ts";
import { type FightOf, MOST_FIGHTERS } from "../../rules/fight/fight.ts";
import { type Recruit, sidesWith } from "../../rules/fight/muster.ts";
import type { Kit } from "../../rules/kit.ts";
import { Button, Chip, Chips, IconButton, Problems, Segmented, Select, Stepper, TextField } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import type { Arena } from "./arena.ts";
import { ForecastView } from "./forecast.tsx";
import { Switches } from "./switches.tsx";
import "./fight.css";

type Squad = Required<Omit<Extract<Recruit, { kind: string }>, "side">>;

interface Props<K extends Kit, S extends Style> {
  readonly arena: Arena<K, S>;
  /** The fight to join. Left out, a new one starts. */
  readonly fight?: FightOf<K, S>;
  readonly close: () => void;
}

const random = secureRandom();

/** Who fights, with the forecast beside it. */
export function Muster<K extends Kit, S extends Style>({ arena, fight, close }: Props<K, S>): VNode {
  const { view } = useTable<K>();
  const names = arena.combat.opponents(view.pack);
  const cast = Object.values(view.characters).filter(({ id }) => !fight?.fighters[id]);
  const squad = (count: number): Squad => ({
    kind: names.kinds[0] ?? "",
    strength: names.strengths[0] ?? "",
    count,
    hidden: false,
    seed: random(2 ** 31),
  });
  const [title, setTitle] = useState("");
  const [win, setWin] = useState<string>();
  const [chosen, setChosen] = useState<readonly Id[]>(
    fight ? [] : cast.flatMap(({ id, choices }) => (choices.npc ? [] : id)),
  );
  const [squads, setSquads] = useState(() => [squad(fight ? 1 : Math.max(2, Math.min(4, chosen.length)))]);
  const fighters: Recruit[] = [...chosen.map((character) => ({ character })), ...squads];
  const sides = useMemo(
    () => sidesWith(arena.combat, view, fighters, fight),
    [chosen, squads, view.characters, view.pack, fight],
  );

  async function begin(): Promise<void> {
    const sent = await send(
      fight ? { type: "fight-join", fight: fight.id, fighters } : { type: "fight-start", title, fighters },
    );
    if (sent.ok) close();
  }
  const toggle = (id: Id): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const groups = [
    { label: "The party", people: cast.filter(({ choices }) => !choices.npc) },
    { label: "Named opponents", people: cast.filter(({ choices }) => choices.npc) },
  ];
  return (
    <>
      <div class="columns muster">
        <div class="stack">
          {groups
            .filter(({ people }) => people.length > 0)
            .map(({ label, people }) => (
              <Chips key={label} label={label}>
                {people.map((character) => (
                  <Chip key={character.id} pressed={chosen.includes(character.id)} onClick={() => toggle(character.id)}>
                    {nameOf(character)}
                  </Chip>
                ))}
              </Chips>
            ))}
          {squads.map((each, at) => (
            <SquadCard
              key={each.seed}
              squad={each}
              names={names}
              onChange={(changes) => setSquads(squads.with(at, { ...each, ...changes }))}
              onRemove={() => setSquads(squads.toSpliced(at, 1))}
            />
          ))}
          <Button variant="quiet" icon={Plus} onClick={() => setSquads([...squads, squad(1)])}>
            More opponents
          </Button>
        </div>
        {sides.ok ? (
          <ForecastView arena={arena} sides={sides.value} onWin={setWin} />
        ) : (
          <Problems problems={sides.problems} />
        )}
        {!fight && (
          <div class="stack">
            <Switches keys={arena.switches} />
            <TextField label="Name of the fight" placeholder="Fight" value={title} onInput={setTitle} />
          </div>
        )}
      </div>
      <div class="muster-foot">
        {sides.ok && win && (
          <p class="muster-odds" aria-hidden="true">
            <b class="figure">{win}</b> <span class="eyebrow">Party wins</span>
          </p>
        )}
        <Button variant="primary" icon={Swords} disabled={fighters.length === 0 || !sides.ok} onClick={begin}>
          {fight ? "Bring them in" : "Start the fight"}
        </Button>
      </div>
    </>
  );
}

interface SquadProps {
  readonly squad: Squad;
  readonly names: { readonly kinds: readonly string[]; readonly strengths: readonly string[] };
  readonly onChange: (changes: Partial<Squad>) => unknown;
  readonly onRemove: () => unknown;
}

function SquadCard({ squad: { kind, strength, count, hidden }, names, onChange, onRemove }: SquadProps): VNode {
  const choices = (list: readonly string[]) => list.map((value) => ({ value, label: value }));
  return (
    <fieldset class="squad stack tight" aria-label={`${count} × ${strength} ${kind}`}>
      <div class="squad-head">
        <Select label="Opponents" options={choices(names.kinds)} value={kind} onChange={(kind) => onChange({ kind })} />
        <Button
          variant="quiet"
          icon={EyeOff}
          label="Hidden from the players"
          pressed={hidden}
          onClick={() => onChange({ hidden: !hidden })}
        />
        <IconButton icon={X} label={`No ${kind}`} onClick={onRemove} />
      </div>
      <Segmented
        label="Strength"
        hideLabel
        options={choices(names.strengths)}
        value={strength}
        onChange={(strength) => onChange({ strength })}
      />
      <Stepper
        name="How many"
        detail={hidden ? "Hidden from the players" : undefined}
        value={count}
        min={1}
        max={MOST_FIGHTERS}
        onChange={(count) => onChange({ count })}
      />
    </fieldset>
  );
}
