import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Character, nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { Monogram, Tag } from "../parts/parts.ts";
import { type AtTable, characterProps, hrefTo, useTable } from "../seat/seat.ts";

/** A large party comes a screenful at a time, so that the first cards never wait for the last. */
const AT_ONCE = 16;

/** A card for each character, with this seat's own first. `introduced` adds who they are, in a line. */
export function People({ characters, introduced }: { characters: readonly Character[]; introduced?: boolean }): VNode {
  const at = useTable();
  const { seat } = at;
  const [drawn, setDrawn] = useState(AT_ONCE);
  useEffect(() => {
    if (drawn < characters.length) setDrawn(drawn + AT_ONCE);
  }, [drawn, characters.length]);
  const sorted = characters.toSorted((a, b) => Number(b.seat === seat.id) - Number(a.seat === seat.id));
  return (
    <ul class="tiles">
      {sorted.slice(0, drawn).map((character) => (
        <Person key={character.id} at={at} character={character} introduced={introduced} />
      ))}
    </ul>
  );
}

function Person({ at, character, introduced }: { at: AtTable; character: Character; introduced?: boolean }): VNode {
  const props = characterProps(at, character);
  const { sheet, mine } = props;
  const { Vitals } = at.panels;
  const player = character.seat === undefined ? undefined : entryOf(at.view.seats, character.seat);
  // A change to one character draws one card, however large the party.
  return useMemo(
    () => (
      <li>
        <a class="person card" href={hrefTo("character", character.id, mine && !sheet.legal ? "build" : "sheet")}>
          <Monogram name={character.choices.name} />
          <div>
            <span class="display">{nameOf(character)}</span> <p class="small muted">{sheet.headline}</p>
            <p>
              {sheet.condition && <Tag tone="danger">{sheet.condition}</Tag>} {!sheet.legal && <Tag>Draft</Tag>}{" "}
              {player && <Tag tone="accent">{player.id === at.seat.id ? "Yours" : player.name}</Tag>}
            </p>
          </div>
          {introduced && character.choices.concept && <p class="person-concept">{character.choices.concept}</p>}
          {Vitals && <Vitals {...props} />}
        </a>
      </li>
    ),
    [character, sheet, mine, player, introduced],
  );
}
