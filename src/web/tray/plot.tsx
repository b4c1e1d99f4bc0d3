import type { VNode } from "preact";
import type { Span } from "../../dice/expression.ts";

interface PlotProps {
  readonly bins: readonly Span[];
  /** A share for each bin. The first is drawn as bars, and the others as lines over it. */
  readonly lines: readonly (readonly number[])[];
  /** The bin that is being read. */
  readonly at: number;
  readonly name: string;
  /** The same for a screen reader, with every chance. */
  readonly reading: string;
  readonly onPick: (index: number) => void;
}

const HEIGHT = 100;
const CEILINGS = [0.002, 0.005, 0.01, 0.02, 0.04, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6, 0.8, 1];
const LABEL_CHARACTERS = 26;

export function Plot({ bins, lines, at, name, reading, onPick }: PlotProps): VNode {
  const tallest = Math.max(...lines.flat());
  const ceiling = CEILINGS.find((each) => each >= tallest) ?? 1;
  const y = (share: number): string => (HEIGHT * (1 - share / ceiling)).toFixed(2);
  const bar = (share: number, index: number): string => `M${index + 0.06} ${HEIGHT}V${y(share)}h.88V${HEIGHT}z`;
  const steps = (shares: readonly number[]): string => `M0 ${HEIGHT}${shares.map((s) => `V${y(s)}h1`).join("")}`;
  const place = (index: number): Record<string, number> => ({ "--at": (index + 0.5) / bins.length });
  const [bars = [], ...others] = lines;

  function point({ currentTarget, clientX }: { currentTarget: HTMLElement; clientX: number }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.max(0, Math.min(bins.length - 1, Math.floor(((clientX - left) / width) * bins.length))));
  }

  return (
    <div class="plot">
      <div class="plot-scale figure" aria-hidden="true">
        {[ceiling, ceiling / 2, 0].map((share) => (
          <span key={share}>{`${Number((share * 100).toFixed(2))}%`}</span>
        ))}
      </div>
      <div class="plot-area" onPointerDown={point} onPointerMove={point}>
        <svg viewBox={`0 0 ${bins.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="plot-grid" d={`M0 0h${bins.length}M0 ${HEIGHT / 2}h${bins.length}`} />
          <path class="series series-0" d={bars.map(bar).join("")} />
          <path class="plot-picked" d={bar(bars[at] ?? 0, at)} />
          {others.map((shares, index) => (
            <path key={index} class={`series series-${index + 1}`} d={steps(shares)} />
          ))}
        </svg>
        <div class="odds-marker" style={place(at)} aria-hidden="true">
          <b class="figure">{name}</b>
        </div>
        <input
          type="range"
          aria-label="Total to read"
          aria-valuetext={reading}
          min={0}
          max={bins.length - 1}
          value={at}
          onInput={({ currentTarget }) => onPick(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="plot-totals figure" aria-hidden="true">
        {ticksOf(bins).map((index) => (
          <span key={index} style={place(index)}>
            {bins[index]?.high}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The bins that get a label: as many as fit a phone, on round totals if there are any. */
function ticksOf(bins: readonly Span[]): number[] {
  const longest = Math.max(...bins.map(({ high }) => String(high).length));
  const least = (bins.length * (longest + 1)) / LABEL_CHARACTERS;
  const every = [1, 2, 5, 10, 20, 25, 50].find((step) => step >= least) ?? bins.length;
  const width = (bins[1]?.high ?? 0) - (bins[0]?.high ?? 0);
  const round = bins.findIndex(({ high }) => high % (every * width) === 0);
  return bins.flatMap((_, index) => (index % every === Math.max(0, round) % every ? [index] : []));
}
