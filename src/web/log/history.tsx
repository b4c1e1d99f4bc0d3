import type { VNode } from "preact";
import type { ThingKey } from "../../rules/campaign.ts";
import { dayOf } from "../frame/wording.ts";
import { Button } from "../parts/button.tsx";
import { Empty, Section } from "../parts/section.tsx";
import { useHistory } from "../seat/history.ts";
import { type Line, Log, linesOf } from "./log.tsx";

/** Everything that has happened, to one thing or to the campaign, a day at a time. */
export function History({ about }: { about?: ThingKey }): VNode {
  const { entries, earlier } = useHistory(about);
  const days = new Map<string, Line[]>();
  for (const line of linesOf(entries)) {
    const day = dayOf(line.entry.at);
    if (!days.has(day)) days.set(day, []);
    days.get(day)?.push(line);
  }
  const past = about ? entries.flatMap((entry) => entry.past ?? []).reverse() : [];
  return (
    <div class="stack">
      {days.size === 0 && !earlier && <Empty text="Nothing has happened yet." />}
      {[...days].map(([day, lines]) => (
        <Section key={day} title={day}>
          <Log lines={lines} reported={0} />
        </Section>
      ))}
      {earlier && <Button onClick={earlier}>Show earlier</Button>}
      {past.length > 0 && (
        <Section title="Before this campaign">
          <ol class="log">
            {past.map((entry) => (
              <li key={entry} class="log-line">
                <div>
                  <p>{entry.text}</p>
                  <p class="log-meta">{dayOf(Date.parse(entry.at))}</p>
                </div>
              </li>
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}
