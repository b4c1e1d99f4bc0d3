import { Info, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import type { Problem } from "../../rules/problem.ts";

type Messages = readonly Pick<Problem, "message">[];

/** Nothing, when there is nothing to say. */
export function Problems({
  problems = [],
  reminders = [],
}: {
  problems?: Messages;
  reminders?: Messages;
}): VNode | null {
  if (problems.length + reminders.length === 0) return null;
  return (
    <ul class="problems">
      {problems.map(({ message }) => (
        <li key={message}>
          <TriangleAlert size={16} role="img" aria-label="Problem" />
          <span>{message}</span>
        </li>
      ))}
      {reminders.map(({ message }) => (
        <li key={message} class="reminder">
          <Info size={16} role="img" aria-label="Reminder" />
          <span>{message}</span>
        </li>
      ))}
    </ul>
  );
}
