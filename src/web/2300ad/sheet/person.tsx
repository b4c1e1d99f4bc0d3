import { Backpack, Languages, Link2 } from "lucide-preact";
import type { VNode } from "preact";
import { itemText } from "../../../games/2300ad/gear.ts";
import { moneyText } from "../../../games/2300ad/options.ts";
import { Row, Rows, RuleButton, Section } from "../../parts/parts.ts";
import { hrefTo } from "../../seat/seat.ts";
import type { HeroProps } from "../props.ts";

/** The person has the room, and the kit has a line. */
export function Person({ character, sheet }: HeroProps): VNode {
  const atHand = sheet.items.filter(({ place }) => place !== "stowed");
  return (
    <Section title="Ties and tongues">
      <Rows>
        {character.choices.ties?.map((tie) => (
          <Row key={tie} icon={Link2} title={<span class="ad-plain">{tie}</span>} />
        ))}
        <Row icon={Languages} title={sheet.languages.value.join(", ") || "No language named"}>
          <RuleButton about="languages" rules={[sheet.languages.rule]} />
        </Row>
        <Row
          icon={Backpack}
          title={atHand.map(itemText).join(", ") || "Carries nothing"}
          detail={`${sheet.loadKg.value} kg · ${moneyText(sheet.money.value, sheet.currency)}`}
          href={hrefTo("character", character.id, "gear")}
        />
      </Rows>
    </Section>
  );
}
