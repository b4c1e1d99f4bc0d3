import { Clapperboard, ShoppingBag, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { filmKit } from "../../../games/2300ad/film-kit.ts";
import { itemText } from "../../../games/2300ad/gear.ts";
import { goodsOf } from "../../../games/2300ad/goods.ts";
import { moneyText } from "../../../games/2300ad/options.ts";
import { levelOf } from "../../../games/2300ad/skills.ts";
import { gearItem } from "../../../rules/common-keys.ts";
import { entryOf, matchName } from "../../../rules/names.ts";
import { listed } from "../../../rules/words.ts";
import { Button, IconButton, Row, Rows, RuleButton, Section, Stat, Stats } from "../../parts/parts.ts";
import { edit } from "../../seat/seat.ts";
import { goodText, Shop } from "../gear/shop.tsx";
import { type HeroProps, useAdTable } from "../props.ts";
import { DerivedStat } from "../sheet/body.tsx";

export function StartingKit(hero: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const { sheet } = hero;
  const { id, choices } = hero.character;
  const [isShopping, setShopping] = useState(false);
  const goods = goodsOf(pack);
  const offered = filmKit((skill) => levelOf(sheet.skills, skill), sheet.carryKg.value, pack);

  function add(typed: string, kg?: number): void {
    const name = matchName(typed, goods) ?? typed;
    const drop = choices.gear.find((entry) => gearItem(entry).name === name);
    const item = drop === undefined ? { name, kg } : { ...gearItem(drop), count: (gearItem(drop).count ?? 1) + 1 };
    edit(id, { path: ["gear"], drop, add: item });
  }

  return (
    <Section title="Starting kit" aside={<RuleButton about="kit" rules={[pack.filmKit, pack.money, pack.load]} />}>
      <Rows>
        {choices.gear.length === 0 && offered.length > 0 && (
          <Row
            icon={Clapperboard}
            title="Take the film hero's kit"
            detail={listed(offered)}
            onClick={() => edit(id, { path: ["gear"], value: offered })}
          />
        )}
        {choices.gear.map((drop, index) => {
          const { name, count = 1 } = gearItem(drop);
          return (
            <Row
              key={index}
              title={itemText({ name, count })}
              detail={goodText(entryOf(goods, name) ?? {}).join(" · ")}
            >
              <IconButton icon={X} label={`Put back ${name}`} onClick={() => edit(id, { path: ["gear"], drop })} />
            </Row>
          );
        })}
      </Rows>
      <Stats across={3}>
        <Stat label="Money" of={sheet.money} shown={moneyText(sheet.money.value, sheet.currency)} />
        <Stat label="Load" short={sheet.encumbered ? "Encumbered" : "Load kg"} of={sheet.loadKg} />
        <DerivedStat hero={hero} of="initiative" />
      </Stats>
      <Button icon={ShoppingBag} onClick={() => setShopping(true)}>
        Go shopping
      </Button>
      {isShopping && <Shop sheet={sheet} onBuy={add} onClose={() => setShopping(false)} />}
    </Section>
  );
}
