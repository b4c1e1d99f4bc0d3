import { Eye, Undo2 } from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Entry } from "../../campaign/entry.ts";
import { mayUndo, struckIn } from "../../campaign/standing.ts";
import type { ThingKey } from "../../rules/campaign.ts";
import { entryOf } from "../../rules/names.ts";
import type { ReportProps } from "../panels.ts";
import { IconButton } from "../parts/button.tsx";
import { classes } from "../parts/classes.ts";
import { deferred } from "../parts/deferred.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Empty, Tag } from "../parts/section.tsx";
import { ThrownDice } from "../parts/thrown.tsx";
import { send, undo } from "../seat/send.ts";
import { useTable } from "../seat/table.ts";
import "./log.css";

export interface Line {
  readonly entry: Entry;
  readonly undone: boolean;
  /** Nothing that still stands has touched its things since. */
  readonly latest: boolean;
}

/** What a log shows of some entries, newest first. An undo strikes its target through, and an amendment replaces it. */
export function linesOf(entries: readonly Entry[], about?: ThingKey): Line[] {
  const struck = struckIn(entries);
  const touched = new Set<ThingKey>();
  const lines: Line[] = [];
  for (const entry of entries.toReversed()) {
    if (entry.undoes || struck.get(entry.id) === "amended") continue;
    const undone = struck.has(entry.id);
    const latest = !undone && !entry.about.some((key) => touched.has(key));
    if (!undone) for (const key of entry.about) touched.add(key);
    if (!entry.quiet && (!about || entry.about.includes(about))) lines.push({ entry, undone, latest });
  }
  return lines;
}

export const LoggedRoll = deferred(() => import("../tray/logged-roll.tsx").then((module) => module.LoggedRoll));
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

interface LogProps {
  readonly lines: readonly Line[];
  /** How many of the newest are drawn in full, with their odds. */
  readonly reported: number;
  readonly empty?: string;
}

export function Log({ lines, reported, empty = "Nothing has happened yet." }: LogProps): VNode {
  const { panels, seat, isGm, view } = useTable();
  if (lines.length === 0) return <Empty text={empty} />;
  const newest = lines.find(({ undone }) => !undone);
  const revealed = new Set(lines.map(({ entry, undone }) => !undone && entry.reveals));
  const mayReveal = isGm && Object.keys(view.seats).length > 0;
  return (
    <ol class="log">
      {lines.map((line, index) => {
        const { id, report } = line.entry;
        const isFull = report && index < reported && !line.undone;
        const Report =
          report?.kind === "notation" ? LoggedRoll : isFull ? entryOf(panels.reports ?? {}, report.kind) : undefined;
        const isUndoable = line === newest && line.latest && mayUndo(seat, line.entry);
        const isRevealable = mayReveal && !line.undone && isSecretRoll(line.entry) && !revealed.has(id);
        return <LogLine key={id} {...line} Report={Report} isUndoable={isUndoable} isRevealable={isRevealable} />;
      })}
    </ol>
  );
}

interface LineProps extends Line {
  readonly Report?: FunctionComponent<ReportProps>;
  readonly isUndoable: boolean;
  readonly isRevealable: boolean;
}

/** The table saw none of its dice, and was told less than this seat, or nothing. */
function isSecretRoll({ thrown, secret, told, report }: Entry): boolean {
  if (!thrown || !report) return false;
  return secret === true || (told !== undefined && thrown.every(({ hidden }) => hidden));
}

function LogLine({ entry, undone, latest, Report, isUndoable, isRevealable }: LineProps): VNode {
  // An entry never changes, so a long log costs a new roll next to nothing.
  return useMemo(
    () => (
      <li class={classes("log-line", undone && "undone")}>
        <div class="log-head">
          <div>
            <p class="log-text">{undone ? <s>{entry.text}</s> : entry.text}</p>
            <p class="log-meta">
              <time class="figure">{CLOCK.format(entry.at)}</time>
              {entry.by.role !== "gm" && <span>{entry.by.name}</span>}
              {undone && <Tag>undone</Tag>}
              {entry.amends && <Tag>amended</Tag>}
              {(entry.secret || isSecretRoll(entry)) && <Tag tone="accent">secret</Tag>}
              {Report && entry.thrown?.some(({ typed }) => typed) && <Tag>real dice</Tag>}
            </p>
          </div>
          {isRevealable && (
            <IconButton
              icon={Eye}
              label="Reveal this roll"
              onClick={() => send({ type: "reveal", action: entry.id })}
            />
          )}
          {isUndoable && <IconButton icon={Undo2} label="Take this back" onClick={() => undo({ action: entry.id })} />}
        </div>
        {Report && entry.report ? (
          <Report entry={entry} report={entry.report} latest={latest && entry.type !== "reveal"} />
        ) : entry.thrown && entry.thrown.filter(({ hidden }) => hidden).length > 1 ? (
          <Disclosure class="small muted" summary="The dice">
            <ThrownDice thrown={entry.thrown} />
          </Disclosure>
        ) : (
          <ThrownDice thrown={entry.thrown} />
        )}
      </li>
    ),
    [entry, undone, Report && latest, Report, isUndoable, isRevealable],
  );
}
