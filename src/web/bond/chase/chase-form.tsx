import { ArrowLeftRight } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_ABOARD, ROLES, type Role, rivalOf } from "../../../games/bond/chase/chase.ts";
import type { Entrant } from "../../../games/bond/chase/line-up.ts";
import { kindOf } from "../../../games/bond/chase/vehicle.ts";
import { easeText } from "../../../games/bond/ease.ts";
import { gearOf, modificationEffect } from "../../../games/bond/gear.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import type { BondCampaign } from "../../../games/bond/scenes/cast.ts";
import { entryOf } from "../../../rules/names.ts";
import { signed } from "../../../rules/words.ts";
import { Button, Disclosure, Segmented, Select, Switch, Tag } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { CastList, firstAgent, nextOf, stranger } from "../scenes/cast.tsx";
import { Toggles } from "../scenes/toggles.tsx";
import { rangeChoices } from "./choices.ts";

type Sides = Readonly<Record<Role, Entrant>>;

const kindKey = (vehicle: string, { garage }: BondPack): string => entryOf(garage.vehicles, vehicle)?.kind ?? "";

/** An everyday vehicle of that kind. */
function usual(kind: string, { garage }: BondPack): string {
  const all = Object.entries(garage.vehicles).filter(([, vehicle]) => vehicle.kind === kind);
  return (all.find(([, { ease }]) => ease < 2) ?? all[0])?.[0] ?? "";
}

/** A driver brings their own vehicle, with whatever Q Branch has done to it. */
function atTheWheel(entrant: Entrant, view: BondCampaign): Entrant {
  const [first] = entrant.crew;
  const driver = first && "character" in first ? entryOf(view.characters, first.character) : undefined;
  const own = driver && gearOf(driver, view.pack).findLast(({ name }) => entryOf(view.pack.garage.vehicles, name));
  const ride = own && { vehicle: own.name, modifications: [...(own.modifications ?? [])] };
  return { ...entrant, ...ride, auto: driver?.choices.npc ?? !driver };
}

function opening(view: BondCampaign): Sides {
  const quarry = atTheWheel({ crew: [firstAgent(view)], vehicle: usual("car", view.pack) }, view);
  const vehicle = usual(kindKey(quarry.vehicle, view.pack), view.pack);
  return { quarry, pursuer: { crew: [stranger("Guard", view)], vehicle, auto: true } };
}

export function ChaseForm({ close }: { close: () => void }): VNode {
  const { view } = useTable<BondKit>();
  const { pack } = view;
  const [sides, setSides] = useState(() => opening(view));
  const [range, setRange] = useState(2);
  const [conditions, setConditions] = useState<string[]>([]);

  function change(role: Role, entrant: Entrant): void {
    const other = sides[rivalOf(role)];
    const [was, kind] = [kindKey(sides[role].vehicle, pack), kindKey(entrant.vehicle, pack)];
    // When the quarry takes to the water, so does a pursuer who was on the same road.
    const follows = role === "quarry" && kind !== was && kindKey(other.vehicle, pack) === was;
    const rival = follows ? { ...other, vehicle: usual(kind, pack), modifications: [] } : other;
    setSides({ ...sides, [role]: entrant, [rivalOf(role)]: rival });
  }
  async function start(tail: boolean): Promise<void> {
    if ((await send({ type: "chase-start", ...sides, range, conditions, tail })).ok) close();
  }
  return (
    <>
      <div class="columns">
        {ROLES.toReversed().map((role) => (
          <SideForm key={role} role={role} sides={sides} onChange={(entrant) => change(role, entrant)} />
        ))}
      </div>
      <Button
        icon={ArrowLeftRight}
        class="scene-more"
        onClick={() => setSides({ pursuer: sides.quarry, quarry: sides.pursuer })}
      >
        Swap sides
      </Button>
      <div class="columns">
        <Segmented label="Range" options={rangeChoices(pack).slice(0, -1)} value={range} onChange={setRange} />
        <Toggles
          label="Conditions"
          options={pack.chaseConditions.shared}
          chosen={conditions}
          onChange={setConditions}
        />
      </div>
      <div class="scene-roll-row scene-start">
        <Button onClick={() => start(true)}>Start as a tail</Button>
        <Button variant="primary" onClick={() => start(false)}>
          Start the chase
        </Button>
      </div>
    </>
  );
}

function SideForm({
  role,
  sides,
  onChange,
}: {
  role: Role;
  sides: Sides;
  onChange: (entrant: Entrant) => void;
}): VNode {
  const { view } = useTable<BondKit>();
  const { pack } = view;
  const entrant = sides[role];
  const { crew, vehicle, modifications = [], conditions = [], belts = true, auto = false } = entrant;
  const set = (change: Partial<Entrant>): void => onChange({ ...entrant, ...change });
  const [key, kind, stock] = [kindKey(vehicle, pack), kindOf(vehicle, pack), entryOf(pack.garage.vehicles, vehicle)];
  const kinds = Object.entries(pack.garage.kinds).map(([value, { label }]) => ({
    value,
    label,
    disabled: !usual(value, pack),
  }));
  const vehicles = Object.keys(pack.garage.vehicles)
    .filter((name) => kindKey(name, pack) === key)
    .sort();
  const fittings = Object.entries(kind?.machine ? pack.modifications.list : {});
  return (
    <fieldset class="stack tight">
      <legend class="display scene-legend">The {role}</legend>
      <CastList
        cast={crew}
        least={1}
        most={MOST_ABOARD}
        labelAt={(place) => (place === 0 ? "In the lead" : `Companion ${place}`)}
        more="Companion"
        next={auto ? stranger("Guard", view) : nextOf([...sides.pursuer.crew, ...sides.quarry.crew], "Contact", view)}
        onChange={(next) =>
          onChange(next[0] === crew[0] ? { ...entrant, crew: next } : atTheWheel({ ...entrant, crew: next }, view))
        }
      />
      <div class="pair">
        <Select
          label="Travelling"
          options={kinds}
          value={key}
          onChange={(to) => set({ vehicle: usual(to, pack), modifications: [] })}
        />
        <Select
          label="Vehicle"
          options={vehicles.map((value) => ({ value, label: value }))}
          value={vehicle}
          onChange={(to) => set({ vehicle: to })}
        />
      </div>
      {stock && (
        <p class="small muted">
          {kind?.skill} {signed(stock.ease)} · Redline {easeText(stock.redline)} · {stock.cruise} to {stock.top} mph ·
          Force {stock.force}{" "}
          <Tag>
            {(stock.origin ?? pack.garage.origin) === "default" ? "our figures" : (stock.origin ?? pack.garage.origin)}
          </Tag>
        </p>
      )}
      <Switch label="The app bids and drives" checked={auto} onChange={(to) => set({ auto: to })} />
      <Disclosure summary={[...modifications, ...conditions].join(", ") || "Modifications and conditions"}>
        <div class="stack tight">
          <Toggles
            label="The driver"
            options={pack.chaseConditions.own}
            chosen={conditions}
            onChange={(to) => set({ conditions: to })}
          />
          {kind?.belts && <Switch label="Seat belts" checked={belts} onChange={(to) => set({ belts: to })} />}
          {fittings.map(([name, fitting]) => (
            <Switch
              key={name}
              label={name}
              hint={modificationEffect(fitting, pack)}
              checked={modifications.includes(name)}
              onChange={(on) =>
                set({ modifications: on ? [...modifications, name] : modifications.filter((other) => other !== name) })
              }
            />
          ))}
        </div>
      </Disclosure>
    </fieldset>
  );
}
