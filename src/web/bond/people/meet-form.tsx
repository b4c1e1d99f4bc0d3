import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BondKit } from "../../../games/bond/kit.ts";
import { attitudeName } from "../../../games/bond/people/approach.ts";
import type { Casting } from "../../../games/bond/scenes/casting.ts";
import { entryOf } from "../../../rules/names.ts";
import { Button, Row, Rows, Tag } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { CastSelect, firstAgent, stranger } from "../scenes/cast.tsx";

export function MeetForm({ close }: { close: () => void }): VNode {
  const { view } = useTable<BondKit>();
  const [actor, setActor] = useState(() => firstAgent(view));
  const [subject, setSubject] = useState(() => stranger("Contact", view));
  async function meet(actor: Casting, subject: Casting): Promise<void> {
    if ((await send({ type: "meet", actor, subject })).ok) close();
  }
  const earlier = Object.values(view.setpieces)
    .filter((setpiece) => setpiece.kind === "encounter")
    .filter(
      (pair) => pair.over && [pair.actor, pair.subject].every(({ character }) => entryOf(view.characters, character)),
    );
  return (
    <>
      <CastSelect label="Who talks" value={actor} onChange={setActor} />
      <CastSelect label="To whom" value={subject} onChange={setSubject} />
      <Button variant="primary" wide onClick={() => meet(actor, subject)}>
        They meet
      </Button>
      {earlier.length > 0 && (
        <div>
          <h3 class="eyebrow">Or meet again</h3>
          <Rows>
            {earlier.toReversed().map(({ id, title, reaction, actor, subject }) => (
              <Row
                key={id}
                title={title}
                aside={reaction && <Tag>{attitudeName(reaction, view.pack)}</Tag>}
                onClick={() => meet({ character: actor.character }, { character: subject.character })}
              />
            ))}
          </Rows>
        </div>
      )}
    </>
  );
}
