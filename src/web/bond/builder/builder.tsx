import type { JSX } from "preact";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { CharacterProps } from "../../panels.ts";

export function Builder({ sheet }: CharacterProps<BondKit>): JSX.Element {
  return (
    <p>
      {sheet.points.spent.value} of {sheet.points.budget.value} points spent
    </p>
  );
}
