import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Good, goodsOf } from "../../../games/2300ad/goods.ts";
import { moneyText } from "../../../games/2300ad/options.ts";
import { BODY_PARTS } from "../../../games/2300ad/pack/equipment.ts";
import type { AdSheet } from "../../../games/2300ad/sheet.ts";
import { Button, Dialog, NumberField, Picker, TextField } from "../../parts/parts.ts";
import { useAdTable } from "../props.ts";

function coverText(covers: readonly string[]): string {
  const [bare, another] = BODY_PARTS.filter((part) => !covers.includes(part));
  return another ? covers.join(", ") : bare ? `all but ${bare}` : "the whole body";
}

/** What a weapon or a piece of armour does, in a line. */
export function goodText({ weapon, armour }: Pick<Good, "weapon" | "armour">): string[] {
  return [
    weapon && `${weapon.skill}, DPV ${weapon.addsToUnarmed ? "unarmed + " : ""}${weapon.dpv}`,
    weapon?.range && `${weapon.range}\u00a0m`,
    armour && `AV ${armour.av} on ${coverText(armour.covers)}`,
    armour?.initiative && `Initiative\u00a0−${-armour.initiative}`,
  ].filter((part) => typeof part === "string");
}

interface ShopProps {
  readonly sheet: AdSheet;
  /** `kg` comes with an item of the player's own. */
  readonly onBuy: (item: string, kg?: number) => unknown;
  readonly onClose: () => void;
}

export function Shop({ sheet, onBuy, onClose }: ShopProps): VNode {
  const { pack } = useAdTable().view;
  const [own, setOwn] = useState<{ name: string; kg?: number }>({ name: "" });
  const items = Object.entries(goodsOf(pack)).map(([key, good]) => {
    const owned = sheet.items.find(({ name }) => name === key)?.count;
    return {
      key,
      group: good.weapon ? pack.weapons.title : good.armour ? pack.armour.title : pack.gear.title,
      detail: [owned && `Owns ${owned}`, ...goodText(good), `${good.kg}\u00a0kg`].filter(Boolean).join(" · "),
      aside: <span class="figure">{moneyText(good.price, sheet.currency)}</span>,
      selected: owned !== undefined,
      disabled: good.price > sheet.money.value && !sheet.choices.npc,
    };
  });
  function add(event: Event): void {
    event.preventDefault();
    onBuy(own.name.trim(), own.kg ?? 0);
    setOwn({ name: "" });
  }
  const footer = (
    <div class="cluster spread ad-till">
      <p class="small">
        <strong class="figure">{moneyText(sheet.money.value, sheet.currency)}</strong> left
        <br />
        <span class={sheet.encumbered ? "danger" : "muted"}>
          {sheet.loadKg.value} of {sheet.carryKg.value} kg · Initiative {sheet.initiative.value}
        </span>
      </p>
      <Button onClick={onClose}>Done</Button>
    </div>
  );
  return (
    <Dialog title="Shopping" footer={footer} onClose={onClose}>
      <Picker label="Search gear" items={items} onPick={({ key }) => onBuy(key)} />
      <form class="stack tight" onSubmit={add}>
        <div class="pair">
          <TextField label="Something else" value={own.name} onInput={(name) => setOwn({ ...own, name })} />
          <NumberField label="Its kg" min={0} step="any" value={own.kg} onChange={(kg) => setOwn({ ...own, kg })} />
        </div>
        <Button submit disabled={!own.name.trim()}>
          Add it
        </Button>
      </form>
    </Dialog>
  );
}
