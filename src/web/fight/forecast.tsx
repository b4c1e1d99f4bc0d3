import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Style } from "../../rules/fight/combat.ts";
import type { Sides } from "../../rules/fight/fight.ts";
import { FORECAST_FIGHTS, type Forecast, lengthText, marginText, sampledPercent } from "../../rules/fight/forecast.ts";
import type { Kit } from "../../rules/kit.ts";
import { Empty, Section, Select, Stat, Stats } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import type { Arena } from "./arena.ts";
import type { ForecastSoFar, ForecastWanted } from "./serve-forecasts.ts";

interface Props<K extends Kit, S extends Style> {
  readonly arena: Arena<K, S>;
  readonly sides?: Sides<K, S>;
  /** Hears of the party's chance whenever it changes. */
  readonly onWin?: (win: string | undefined) => unknown;
}

/** The last forecast stays in view, marked busy, until the next one's first slice is in. */
function useForecast<K extends Kit, S extends Style>({ arena, sides }: Props<K, S>, range: string) {
  const { pack, settings } = useTable<K>().view;
  const [answer, setAnswer] = useState<ForecastSoFar | "failed">();
  const [request, setRequest] = useState(0);
  const worker = useRef<Worker>(undefined);
  useEffect(() => {
    const own = arena.worker();
    own.onmessage = ({ data }: MessageEvent<ForecastSoFar>) => setAnswer(data);
    own.onerror = () => setAnswer("failed");
    worker.current = own;
    return () => own.terminate();
  }, []);
  useEffect(() => {
    if (!sides) return;
    const matchup = { ...sides, pack, range, options: settings.options };
    worker.current?.postMessage({ request: request + 1, matchup } satisfies ForecastWanted<K, S>);
    setRequest(request + 1);
  }, [sides, range, pack, settings.options]);
  const isDone = typeof answer === "object" && answer.request === request && answer.forecast.fights >= FORECAST_FIGHTS;
  return { answer, isDone };
}

export function ForecastView<K extends Kit, S extends Style>({ arena, sides, onWin }: Props<K, S>): VNode {
  const { ranges, words } = arena.combat;
  const [range, setRange] = useState(ranges[0]);
  const isMatch = sides !== undefined && sides.party.length > 0 && sides.opponents.length > 0;
  const { answer, isDone } = useForecast({ arena, sides: isMatch ? sides : undefined }, range);
  const win = isMatch && typeof answer === "object" ? sampledPercent(answer.forecast.win) : undefined;
  useEffect(() => void onWin?.(win), [win]);
  const options = ranges.map((value) => ({
    value,
    label: `Range: ${value.replaceAll("-", " ")}`,
  }));
  return (
    <Section
      title="Forecast"
      class="forecast"
      aside={<Select label="Fought at" hideLabel options={options} value={range} onChange={setRange} />}
    >
      {!isMatch ? (
        <Empty text="It takes someone on each side." />
      ) : answer === "failed" ? (
        <Empty text="The forecast could not be loaded. Check the connection." />
      ) : (
        <div class="stack" aria-busy={!isDone}>
          {answer && <Figures forecast={answer.forecast} round={words.round} />}
        </div>
      )}
    </Section>
  );
}

function Figures({ forecast, round }: { forecast: Forecast; round: string }): VNode {
  const { win, draw, loss, party, tactics } = forecast;
  const parts = Object.entries({ good: win, none: draw, worst: loss });
  return (
    <>
      <span class="odds-strip">
        {parts.map(
          ([tone, share]) =>
            share > 0 && <span key={tone} class={`odds-part ${tone}`} style={{ flexGrow: share * 1000 }} />,
        )}
      </span>
      <Stats across={3}>
        <Stat label="Party wins" of={sampledPercent(win)} />
        <Stat label="Draw" of={sampledPercent(draw)} />
        <Stat label="Party loses" of={sampledPercent(loss)} />
      </Stats>
      <p>{lengthText(forecast, round)}</p>
      <table class="table">
        <thead>
          <tr>
            <th>Risk to</th>
            <th>Out or killed</th>
            <th>Killed</th>
          </tr>
        </thead>
        <tbody>
          {party.map(({ name, out, killed }, at) => (
            <tr key={at}>
              <th scope="row">{name}</th>
              <td>{sampledPercent(out)}</td>
              <td>{sampledPercent(killed)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <details class="small muted">
        <summary>{marginText(forecast)} How they fight</summary>
        <p>{tactics.join(" ")}</p>
      </details>
    </>
  );
}
