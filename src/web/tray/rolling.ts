import type { Notation } from "../../dice/expression.ts";
import { secureRandom } from "../../dice/random.ts";
import { expressionOf } from "../../dice/reading.ts";
import { handOf, type Rolled, rollNotation } from "../../dice/roll.ts";
import { isNotationReport, orRefusal, rolledFrom } from "../../rules/notation.ts";
import { announce, showProblems } from "../parts/notices.tsx";
import { send } from "../seat/send.ts";

const hand = handOf(secureRandom());

/** Rolls in the page, for nobody else to see. */
export function rollAlone(notation: Notation): Rolled | undefined {
  const rolled = orRefusal(() => rollNotation(notation, hand));
  if (rolled.ok) announce(`Rolled ${expressionOf(notation)}: ${rolled.value.total}`);
  else showProblems(rolled);
  return rolled.ok ? rolled.value : undefined;
}

/** Has the open campaign roll, and log it. */
export async function rollAtTable({ text }: Notation, secret: boolean): Promise<Rolled | undefined> {
  const sent = await send({ type: "roll", notation: text, secret });
  const { report, thrown } = (sent.ok && sent.value) || {};
  return isNotationReport(report) ? rolledFrom(report, thrown) : undefined;
}
