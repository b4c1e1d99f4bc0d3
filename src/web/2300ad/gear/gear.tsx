import { ShoppingBag, Wallet } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { goodsOf } from "../../../games/2300ad/goods.ts";
import { moneyText } from "../../../games/2300ad/options.ts";
import { matchName } from "../../../rules/names.ts";
import { Button, Empty, Meter, Problems, Rows, RuleButton, Section, Stat, Stats } from "../../parts/parts.ts";
import { type Sent, send } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";
import { DerivedStat } from "../sheet/body.tsx";
import { ItemRow } from "./item-row.tsx";
import { Money } from "./money.tsx";
import { Shop } from "./shop.tsx";

export function Gear(hero: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const { character, sheet, mine } = hero;
  const [open, setOpen] = useState<"shop" | "money">();
  const close = (): void => setOpen(undefined);
  const { loadKg, carryKg, money, currency } = sheet;
  const note = "Buying, selling or stowing here begins play. Until then, the Build tab changes the starting kit.";
  function buy(item: string, kg?: number): Promise<Sent> {
    const isListed = matchName(item, goodsOf(pack)) !== undefined;
    return send({ type: "buy", character: character.id, item, kg: isListed ? undefined : kg });
  }
  return (
    <div class="with-side ad-gear">
      <div class="stack tight">
        <Stats>
          <Stat label="Money" of={money} shown={moneyText(money.value, currency)} />
          <DerivedStat hero={hero} of="initiative" />
          <Stat label="Load" short="Load kg" of={loadKg} />
          <DerivedStat hero={hero} of="carryKg" />
        </Stats>
        <Meter
          label="Load"
          spent={loadKg.value}
          budget={carryKg.value}
          text={`${sheet.encumbered ? "Encumbered: " : ""}${loadKg.value} of ${carryKg.value} kg`}
        />
        {mine && (
          <div class="pair no-print">
            <Button variant="primary" icon={ShoppingBag} onClick={() => setOpen("shop")}>
              Go shopping
            </Button>
            <Button icon={Wallet} onClick={() => setOpen("money")}>
              Money
            </Button>
          </div>
        )}
      </div>
      <Section title="Kit" aside={<RuleButton about="kit" rules={[pack.load, pack.carrying, pack.selling]} />}>
        {sheet.items.length === 0 && <Empty text="Nothing but the clothes that they stand in." />}
        <Rows>
          {sheet.items.map((item) => (
            <ItemRow key={item.name} hero={hero} item={item} />
          ))}
        </Rows>
        {mine && !sheet.inPlay && <Problems reminders={[{ message: note }]} />}
      </Section>
      {open === "shop" && <Shop sheet={sheet} onBuy={buy} onClose={close} />}
      {open === "money" && <Money hero={hero} onClose={close} />}
    </div>
  );
}
