import { secureRandom } from "../../dice/random.ts";
import type { Combat, Style } from "../../rules/fight/combat.ts";
import { FORECAST_FIGHTS, type Forecast, forecaster, type Matchup } from "../../rules/fight/forecast.ts";
import type { Kit } from "../../rules/kit.ts";

export interface ForecastWanted<K extends Kit, S extends Style> {
  readonly request: number;
  readonly matchup: Matchup<K, S>;
}

export interface ForecastSoFar {
  readonly request: number;
  readonly forecast: Forecast;
}

const SLICE = 1000;

/** For a worker. It reports after each slice of fights, and gives up a matchup as soon as another comes. */
export function serveForecasts<K extends Kit, S extends Style>(combat: Combat<K, S>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener("message", ({ data: { request, matchup } }: MessageEvent<ForecastWanted<K, S>>) => {
    const play = forecaster(combat, matchup, secureRandom());
    function slice(): void {
      const forecast = play(SLICE);
      postMessage({ request, forecast } satisfies ForecastSoFar);
      if (forecast.fights < FORECAST_FIGHTS) timer = setTimeout(slice);
    }
    clearTimeout(timer);
    timer = setTimeout(slice);
  });
}
