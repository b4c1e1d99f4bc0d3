import { Pin, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Span } from "../../dice/expression.ts";
import { spanInText } from "../../dice/odds/bins.ts";
import { IconButton, Segmented } from "../parts/parts.ts";
import type { ChartData, View } from "./chart-data.ts";
import { Plot } from "./plot.tsx";
import "./chart.css";

const VIEWS = [
  { value: "exactly", label: "Exactly" },
  { value: "atLeast", label: "At least" },
  { value: "atMost", label: "At most" },
] as const;

interface ChartProps {
  readonly data: ChartData;
  /** The last roll of the first series, which the reading moves to. */
  readonly landed: { readonly total: number } | undefined;
  readonly pinned: readonly string[];
  readonly onPin: (text: string) => void;
}

function binName(view: View, bin: Span): string {
  if (view === "exactly") return spanInText(bin);
  return view === "atLeast" ? `${bin.low} or more` : `${bin.high} or less`;
}

/** The odds of several rolls laid over each other, with a key that reads them at one total. */
export function Chart({ data, landed, pinned, onPin }: ChartProps): VNode | null {
  const { bins, series } = data;
  const [view, setView] = useState<View>("exactly");
  const [picked, setPicked] = useState<number>();
  useEffect(() => setPicked(landed?.total), [landed, series[0]?.text]);

  const found = picked === undefined ? -1 : bins.findIndex(({ low, high }) => picked >= low && picked <= high);
  const at = found >= 0 ? found : Math.max(0, series[0]?.points.atMost.findIndex(({ share }) => share >= 0.5) ?? 0);
  const bin = bins[at];
  if (!bin) return null;
  const name = binName(view, bin);
  const readings = series.map(({ text, points }) => `${text} ${points[view][at]?.percent}`);
  return (
    <>
      <Plot
        bins={bins}
        lines={series.map(({ points }) => points[view].map(({ share }) => share))}
        at={at}
        name={name}
        reading={`${name}: ${readings.join(", ")}`}
        onPick={(index) => setPicked(bins[index]?.low)}
      />
      <Segmented label="Chance of a total" hideLabel options={VIEWS} value={view} onChange={setView} />
      <ul class="chart-key" aria-label="Odds">
        {series.map(({ text, summary, contest, caveat, points }, index) => (
          <li key={text}>
            <svg class={`series series-${index}`} viewBox="0 0 20 12" width="20" height="12" aria-hidden="true">
              <path d={index === 0 ? "M0 0h20v12H0z" : "M0 6h20"} />
            </svg>
            <div>
              <strong class="figure">{text}</strong>
              <small>{summary}</small>
              {contest && <small>{contest}</small>}
              {caveat && <small class="caveat">{caveat}</small>}
            </div>
            <p class="chart-reading">
              <strong class="figure">{points[view][at]?.percent}</strong>
              <small>{name}</small>
            </p>
            <IconButton
              icon={pinned.includes(text) && index > 0 ? X : Pin}
              label={index > 0 ? `Stop comparing ${text}` : `Keep ${text} on the chart`}
              pressed={index > 0 ? undefined : pinned.includes(text)}
              onClick={() => onPin(text)}
            />
          </li>
        ))}
      </ul>
      {series.length === 1 && <p class="small muted">Pin a roll, then type another to lay it on top.</p>}
    </>
  );
}
