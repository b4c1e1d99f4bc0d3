import type { VNode } from "preact";
import type { Element } from "./silhouettes.ts";

export const WIDTH = 640;
export const HEIGHT = 180;
export const GROUND = 160;

// Each skyline is one picture wide and ends at the height where it began, so that it repeats.
const TOWN =
  "M0 112h22V88h30v14h14V70l13-12 13 12v38h20V84h38v18h16V92a22 22 0 0 1 20-22V58h3v12a22 22 0 0 1 20 22v18h26V80h34v22h12V62h10V48l6-18 6 18v14h10v44h24V90h40v-8h14v28h22l18-20 18 20h14V76h36v26h18V86l14-10 14 10v20h20V94h34v18h41";
const HILLS = "M0 116q60-36 130-14t120-6 110 8l10-2 5-30 5 29 7-2 4-22 4 22q60-14 120-2t125 19";
const PEAKS = "M0 124l52-34 24 14 48-40 50 46 30-16 44 30 62-44 22 14 30-20 58 48 46-26 34 18 52-36 46 34 42 12";
const ISLANDS =
  "M0 128h40l34-22 22 6 30-26 44 30 30 12h130l20-14h16l3-34h-2l6-9 6 9h-2l3 34h14l30 14h70l40-16 36 6 30 10h40";
const SKYLINES: Readonly<Record<Element, string>> = { road: TOWN, country: HILLS, air: PEAKS, water: ISLANDS };

const WINDOWS =
  "M30 96h4v6h-4zM76 78h5v8h-5zM122 92h4v6h-4zM136 92h4v6h-4zM244 88h4v6h-4zM293 68h8v8h-8zM349 97h4v6h-4zM468 84h4v6h-4zM482 94h4v6h-4zM523 90h4v6h-4z";
const STARS = "M30 22h2M96 40h2M150 14h2M214 36h2M270 18h2M342 24h2M384 10h2M548 20h2M590 46h2M620 14h2";
const RAIN = Array.from({ length: 36 }, (_, drop) => `M${(drop * 89) % 660} ${(drop * 53) % 140}l-9 18`).join("");

interface SceneryProps {
  readonly element: Element;
  /** How many turns have gone by. The land slides past with each. */
  readonly travelled: number;
  readonly isNight: boolean;
  /** Somebody is flying, so the sun keeps out of their way. */
  readonly isSkyBusy: boolean;
}

function Layer({ by, children }: { by: number; children: VNode }): VNode {
  const first = Math.floor(by / WIDTH);
  return (
    <g class="chase-moving" style={{ transform: `translateX(${-by}px)` }}>
      {[first - 1, first, first + 1].map((copy) => (
        <g key={copy} transform={`translate(${copy * WIDTH})`}>
          {children}
        </g>
      ))}
    </g>
  );
}

export function Scenery({ element, travelled, isNight, isSkyBusy }: SceneryProps): VNode {
  return (
    <>
      {isNight ? (
        <>
          <path d={STARS} stroke="var(--ink)" stroke-width="2" opacity=".7" />
          <path d="M470 14a30 30 0 1 0 28 42 25 25 0 0 1-28-42z" fill="var(--accent)" opacity={isSkyBusy ? 0.3 : 1} />
        </>
      ) : (
        <circle cx="424" cy={isSkyBusy ? 132 : 86} r={isSkyBusy ? 54 : 68} fill="var(--accent)" />
      )}
      <Layer by={travelled * 70}>
        <g>
          <path d={`${SKYLINES[element]}h1V${GROUND + 1}H0z`} fill="var(--line)" />
          {element === "road" && <path d={WINDOWS} fill="var(--accent)" opacity={isNight ? 0.9 : 0.35} />}
        </g>
      </Layer>
      <path d={`M0 ${element === "water" ? 128 : GROUND}H${WIDTH}V${HEIGHT}H0z`} fill="var(--page)" />
      {element === "water" && (
        <path d="M372 133h104M388 139h72M404 145h40" stroke="var(--accent)" stroke-width="2" opacity=".55" />
      )}
      <Layer by={travelled * 230}>
        {element === "water" ? (
          <path d={`M0 166${"q10 7 20 0".repeat(32)}`} fill="none" stroke="var(--muted)" stroke-width="1.5" />
        ) : (
          <path
            d={`M0 171H${WIDTH}`}
            stroke="var(--muted)"
            stroke-width="2"
            stroke-dasharray={element === "road" ? "36 28" : "3 29"}
          />
        )}
      </Layer>
    </>
  );
}

export function Rain(): VNode {
  return <path d={RAIN} stroke="var(--ink)" opacity=".4" />;
}
