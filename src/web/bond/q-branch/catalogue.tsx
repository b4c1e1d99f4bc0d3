import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isShort, loanOffer } from "../../../games/bond/offers.ts";
import { isSwitchedOff } from "../../../games/bond/people/switches.ts";
import { Button, classes, Empty, Figure, Segmented, Switch, Tag, TextField } from "../../parts/parts.ts";
import { RuleButton } from "../../parts/rule-button.tsx";
import { send, useTable } from "../../seat/seat.ts";
import { type AgentProps, usePack } from "../agent.ts";
import { InventDialog } from "./invent-dialog.tsx";
import { VehicleDialog } from "./vehicle-dialog.tsx";
import { SHELVES, searched, type Ware, waresIn } from "./wares.ts";
import "../../character/offers.css";
import "./q-branch.css";

/** All that Q Branch lends, for one agent to draw from. A search looks on every shelf. */
export function Catalogue(props: AgentProps): VNode {
  const pack = usePack();
  const { isGm, view } = useTable();
  const [search, setSearch] = useState("");
  const [shelf, setShelf] = useState<Ware["shelf"]>("Gadgets");
  const [vehicle, setVehicle] = useState<Ware>();
  const [isInventing, setInventing] = useState(false);
  const [isFree, setFree] = useState(false);
  const stock = waresIn(pack).filter(
    ({ helps }) => !helps?.every((roll) => isSwitchedOff(roll, view.settings.options)),
  );
  const wares = search.trim() ? searched(stock, search) : stock.filter((ware) => ware.shelf === shelf);
  function draw(ware: Ware): void {
    if (ware.shelf === "Vehicles") setVehicle(ware);
    else send({ type: isFree ? "issue" : "spend", character: props.character.id, what: ware.name }, { toast: true });
  }
  return (
    <div class="stack">
      <div class="catalogue-tools">
        <TextField
          label="Search Q Branch"
          hideLabel
          placeholder="Search by name, skill or purpose"
          inputMode="search"
          value={search}
          onInput={setSearch}
        />
        <Segmented
          label="Shelf"
          hideLabel
          options={SHELVES.map((value) => ({ value, label: value }))}
          value={search.trim() ? undefined : shelf}
          onChange={(value) => {
            setShelf(value);
            setSearch("");
          }}
        />
        <div class="cluster">
          {isGm && (
            <Button label="Invent a gadget" onClick={() => setInventing(true)}>
              Invent
            </Button>
          )}
          <RuleButton about="Q Branch" rules={[pack.requisitions, pack.gadgets, pack.modifications]} />
        </div>
      </div>
      {isGm && (
        <Switch
          label="On M's account"
          hint="Issue equipment at no cost in experience, as a first mission may need."
          checked={isFree}
          onChange={setFree}
        />
      )}
      {wares.length === 0 && <Empty text="Q Branch has nothing of the kind, and resents the suggestion." />}
      <ul class="tiles wares">
        {wares.map((ware) => (
          <Card key={ware.name} {...props} ware={ware} isFree={isFree} onDraw={() => draw(ware)} />
        ))}
      </ul>
      {vehicle && <VehicleDialog {...props} ware={vehicle} isFree={isFree} onClose={() => setVehicle(undefined)} />}
      {isInventing && <InventDialog onInvented={setSearch} onClose={() => setInventing(false)} />}
    </div>
  );
}

function Card({
  ware,
  character,
  sheet,
  mine,
  isFree,
  onDraw,
}: AgentProps & { ware: Ware; isFree: boolean; onDraw(): void }): VNode {
  const { name, shelf, text, effect, isInvented } = ware;
  const { price, barred } = loanOffer(character, name, [], usePack(), isFree);
  const isHeld = barred?.code === "already-held";
  const verb = shelf === "Vehicles" ? "Fit out" : isFree ? "Issue" : "Draw";
  return (
    <li class={classes("card ware", isHeld && "held")}>
      <h3 class="display">
        {name} {isInvented && <Tag>house</Tag>}
      </h3>
      {text && <p class="ware-text">{text}</p>}
      <p class="ware-effect">{effect}</p>
      <div class="offer">
        <p class="small muted">
          {isHeld ? (
            <Tag tone="accent">In hand</Tag>
          ) : (
            barred && (
              <>
                <Lock size={12} /> {isShort(barred) ? `${price.value - sheet.experience} short` : barred.message}
              </>
            )
          )}
        </p>
        {!isFree && <Figure label="Price" of={price} />}
        {mine && (
          <Button label={`${verb} the ${name}`} class={barred ? "barred" : "open"} onClick={onDraw}>
            {verb}
          </Button>
        )}
      </div>
    </li>
  );
}
