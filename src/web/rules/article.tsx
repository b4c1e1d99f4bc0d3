import { Pencil, Plus } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isSame, valueAt } from "../../rules/data.ts";
import type { Cell, FigureRow, Figures } from "../../rules/figures.ts";
import { builtInUnder } from "../../rules/house-rules.ts";
import { isOrigin, ORIGINS, type Origin } from "../../rules/origin.ts";
import type { Path } from "../../rules/problem.ts";
import type { Article } from "../../rules/reference.ts";
import { Button, classes, deferred, Tag } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import type { Change } from "./change-dialog.tsx";
import "./article.css";

const ChangeDialog = deferred(() => import("./change-dialog.tsx").then((module) => module.ChangeDialog));

/** A figure longer than this is prose, and its table is drawn as cards. */
const LONG = 32;
/** A table with more columns than this is drawn as cards on a phone. */
const NARROW = 5;

function OriginTag({ origin }: { origin: Origin }): VNode {
  return (
    <span title={ORIGINS[origin]}>
      <Tag tone={origin === "published" ? undefined : "accent"}>{origin}</Tag>
    </span>
  );
}

/** A house rule seldom changes every figure, and the rest are as trustworthy as they were. */
export function RuleOrigin({ article: { key, origin } }: { article: Article }): VNode {
  const { game, view } = useTable();
  const builtIn = valueAt(builtInUnder(game, view.pack), [key, "origin"]);
  return (
    <span class="small muted rule-origin">
      <OriginTag origin={origin} />
      {origin === "house" && isOrigin(builtIn) && (
        <>
          {" over "}
          <OriginTag origin={builtIn} />
        </>
      )}
    </span>
  );
}

/** Draws a figure or a name: for the game master as a button that corrects it, and marked if it is a house rule. */
type Draw = (path: Path, label: string, text: string) => VNode;

/** A rule's words and figures. `children` go beside the game master's buttons. */
export function ArticleBody({ article, children }: { article: Article; children?: ComponentChildren }): VNode {
  const { game, view, isGm } = useTable();
  const [change, setChange] = useState<Change>();
  const builtIn = builtInUnder(game, view.pack);
  const additions = Object.entries(game.guide(view.pack).additions).filter(([, [rule]]) => rule === article.key);
  const draw: Draw = (path, label, text) => {
    const isHouse = article.origin === "house" && !isSame(valueAt(builtIn, path), valueAt(view.pack, path));
    const face = isHouse ? <mark>{text}</mark> : text;
    return isGm ? (
      <button
        type="button"
        class="rule-figure"
        aria-label={label === text ? `Change ${text}` : `Change ${label}: ${text}`}
        onClick={() => setChange({ path, label })}
      >
        {face}
      </button>
    ) : (
      <span>{face}</span>
    );
  };
  return (
    <>
      <p class="prose">{article.text}</p>
      {article.figures.map((figures, at) => (
        <div key={at} class="stack tight rule-figures">
          {figures.title && <p class="eyebrow">{figures.title}</p>}
          <Laid figures={figures} draw={draw} />
        </div>
      ))}
      {isGm && (
        <div class="cluster no-print rule-actions">
          {children}
          {additions.map(([word, path]) => (
            <Button
              key={word}
              variant="quiet"
              icon={Plus}
              onClick={() => setChange({ path, label: `New ${word}`, adding: true })}
            >
              New {word}
            </Button>
          ))}
          <Button
            variant="quiet"
            icon={Pencil}
            label={`Edit the rule ${article.title}`}
            onClick={() => setChange({ path: [article.key], label: article.title })}
          >
            Edit the rule
          </Button>
        </div>
      )}
      {change && <ChangeDialog change={change} onClose={() => setChange(undefined)} />}
    </>
  );
}

function Laid({ figures: { title, columns, rows }, draw }: { figures: Figures; draw: Draw }): VNode {
  const figure = ({ heading }: FigureRow, { path, label, text }: Cell): VNode =>
    draw(path, [heading || title, label].filter(Boolean).join(", "), text);
  const name = ({ path, heading, origin }: FigureRow): VNode => (
    <>
      {draw(path, heading, heading)} {origin && <OriginTag origin={origin} />}
    </>
  );
  const facts = (row: FigureRow): VNode => (
    <dl class="rule-facts">
      {row.cells.map(
        (cell) =>
          cell && (
            <div key={cell.label} class={cell.text.length > LONG ? "long" : undefined}>
              <dt>{cell.label}</dt>
              <dd>{figure(row, cell)}</dd>
            </div>
          ),
      )}
    </dl>
  );
  const [first] = rows;
  if (first?.heading === "") return facts(first);
  const longest = rows.flatMap(({ cells }) => cells).reduce((most, cell) => Math.max(most, cell?.text.length ?? 0), 0);
  if (columns.length === 0 || longest > LONG) {
    return (
      <ul class={columns.length === 0 ? "rule-names" : "rule-cards"}>
        {rows.map((row) => (
          <li key={row.path.join()}>
            <p>{name(row)}</p>
            {row.cells.some(Boolean) && facts(row)}
          </li>
        ))}
      </ul>
    );
  }
  const isCrowded = columns.length > NARROW || (columns.length === NARROW && longest > LONG / 2);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <div class="rule-scroll" tabIndex={0}>
      <table class={classes("table rule-table", isCrowded && "many")}>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.path.join()}>
              <th scope="row">{name(row)}</th>
              {row.cells.map((cell, at) => (
                <td key={at} data-label={cell?.label}>
                  {cell && figure(row, cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
