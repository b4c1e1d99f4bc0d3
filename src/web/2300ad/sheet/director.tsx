import type { VNode } from "preact";
import { type ValueKey, valueTitle } from "../../../games/2300ad/overrule.ts";
import { entryOf } from "../../../rules/names.ts";
import { signed } from "../../../rules/words.ts";
import { Overrule } from "../../character/overrule.tsx";
import { Button, Row, Rows, RuleButton, Section } from "../../parts/parts.ts";
import { type Sent, send } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";

function lift({ character }: HeroProps, value: string): Promise<Sent> {
  return send({ type: "overrule", character: character.id, value }, { toast: true });
}

/** Goes under a value's explanation. */
export function Change({ hero, of, figure }: { hero: HeroProps; of: ValueKey; figure: number | string }): VNode {
  const { id, play } = hero.character;
  return (
    <Overrule
      label={valueTitle(of)}
      value={figure}
      overruled={entryOf(play.overrules, of)?.reason}
      onOverrule={(to, reason) => send({ type: "overrule", character: id, value: of, to, reason }, { inline: true })}
      onLift={() => lift(hero, of)}
    />
  );
}

/** A changed value is starred, and listed with its reason. */
export function starred({ character }: HeroProps, key: ValueKey, figure: number | string): string {
  return entryOf(character.play.overrules, key) ? `${figure}*` : String(figure);
}

export function Changes(hero: HeroProps): VNode | null {
  const { isGm, view } = useAdTable();
  if (hero.sheet.overrules.length === 0) return null;
  return (
    <Section title="* The Director's changes" aside={<RuleButton about="changes" rules={[view.pack.overrule]} />}>
      <Rows>
        {hero.sheet.overrules.map(({ key, title, by, reason }) => (
          <Row key={key} title={`${title} ${signed(by)}`} detail={reason}>
            {isGm && (
              <Button variant="quiet" label={`Lift the change to ${title}`} onClick={() => lift(hero, key)}>
                Lift
              </Button>
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
