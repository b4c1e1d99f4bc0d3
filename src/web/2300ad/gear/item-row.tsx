import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Item, itemText, salePrice } from "../../../games/2300ad/gear.ts";
import { moneyText } from "../../../games/2300ad/options.ts";
import { PLACES, type Place } from "../../../games/2300ad/play.ts";
import { Button, Dialog, NumberField, Row, Segmented } from "../../parts/parts.ts";
import { type Sent, send } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";
import { goodText } from "./shop.tsx";

const PLACE_NAMES: Readonly<Record<Place, string>> = { worn: "Worn", carried: "Carried", stowed: "Stowed" };

export function ItemRow({ hero: { character, sheet, mine }, item }: { hero: HeroProps; item: Item }): VNode {
  const { view, isGm } = useAdTable();
  const [isOpen, setOpen] = useState(false);
  const [agreed, setAgreed] = useState<number>();
  const keys = { character: character.id, item: item.name };
  const price = agreed ?? salePrice(item, view.pack);
  const sell = (price?: number): Promise<Sent> => send({ type: "sell", ...keys, price }, { toast: true });
  const place = (place: Place): Promise<Sent> => send({ type: "place", ...keys, place });
  const [verb, next]: [string, Place] =
    item.place !== "stowed" ? ["Stow", "stowed"] : item.armour ? ["Wear", "worn"] : ["Carry", "carried"];
  return (
    <Row
      title={<span class={item.place === "stowed" ? "muted" : undefined}>{itemText(item)}</span>}
      detail={[PLACE_NAMES[item.place], ...goodText(item), `${item.grams / 1000}\u00a0kg`].join(" · ")}
      onClick={mine ? () => setOpen(true) : undefined}
    >
      {mine && (
        <Button variant="quiet" class="no-print" label={`${verb} ${item.name}`} onClick={() => place(next)}>
          {verb}
        </Button>
      )}
      {isOpen && (
        <Dialog title={itemText(item)} onClose={() => setOpen(false)}>
          <Segmented
            label="Where it is"
            value={item.place}
            options={PLACES.map((value) => ({ value, label: PLACE_NAMES[value] }))}
            onChange={place}
          />
          {isGm && <NumberField label="Another price, for one" min={0} value={agreed} onChange={setAgreed} />}
          <div class="pair">
            <Button disabled={price === 0} onClick={() => sell(agreed)}>
              Sell one for {moneyText(price, sheet.currency)}
            </Button>
            <Button onClick={() => sell(0)}>Lose one</Button>
          </div>
        </Dialog>
      )}
    </Row>
  );
}
