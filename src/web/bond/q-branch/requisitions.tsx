import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Id } from "../../../rules/character.ts";
import type { Mission } from "../../../rules/mission.ts";
import { entryOf } from "../../../rules/names.ts";
import { listed } from "../../../rules/words.ts";
import { Button, Dialog, Row, Rows, Section } from "../../parts/parts.ts";
import { characterProps, useTable } from "../../seat/seat.ts";
import { Catalogue } from "./catalogue.tsx";

/** What each of the team has drawn for a mission that is still to end. */
export function Requisitions({ mission }: { mission: Mission }): VNode | null {
  const at = useTable<BondKit>();
  const [drawing, setDrawing] = useState<Id>();
  const team = mission.team
    .flatMap((id) => entryOf(at.view.characters, id) ?? [])
    .map((one) => characterProps(at, one));
  const drawer = team.find(({ character }) => character.id === drawing);
  if (mission.state === "ended" || team.length === 0) return null;
  const purse = (experience: number): string => `${experience.toLocaleString("en")} experience`;
  return (
    <Section title="Requisitions">
      <Rows>
        {team.map(({ character: { id, play }, sheet, mine }) => (
          <Row
            key={id}
            title={sheet.name}
            detail={`${listed(play.loans.map(({ item }) => item)) || "Nothing drawn"} · ${purse(sheet.experience)}`}
          >
            {mine && (
              <Button variant="quiet" label={`Q Branch, for ${sheet.name}`} onClick={() => setDrawing(id)}>
                Q Branch
              </Button>
            )}
          </Row>
        ))}
      </Rows>
      {drawer && (
        <Dialog
          wide
          title="Q Branch"
          eyebrow={`${drawer.sheet.name} · ${purse(drawer.sheet.experience)}`}
          onClose={() => setDrawing(undefined)}
        >
          <Catalogue {...drawer} />
        </Dialog>
      )}
    </Section>
  );
}
