import type { JSX } from "preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { CharacterProps } from "../../panels.ts";

export function Sheet({ sheet }: CharacterProps<BondKit>): JSX.Element {
  return (
    <ul>
      {sheet.skills.map(({ name, chance }) => (
        <li key={name}>
          {name} {chance.value}
        </li>
      ))}
    </ul>
  );
}
