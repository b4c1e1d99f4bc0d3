import type { VNode } from "preact";
import type { Frame } from "../../../games/2300ad/combat/hit.ts";
import { LOCATIONS, type Location, partOf } from "../../../games/2300ad/combat/terms.ts";
import type { AdKit } from "../../../games/2300ad/kit.ts";
import { BODY_PARTS } from "../../../games/2300ad/pack/equipment.ts";
import { classes } from "../../parts/parts.ts";
import { useTable } from "../../seat/seat.ts";
import "./body-diagram.css";

/** Seen from the front, so the body's right is on the left. */
const OUTLINES: Readonly<Record<Location, string>> = {
  head: "M44 2h12l5 6v13l-6 8H45l-6-8V8z",
  chest: "M38 32h24l8 4-3 29H33l-3-29z",
  "lower torso": "M33.5 67h33l2 21-14 9h-9l-14-9z",
  "right arm": "M28 37l2 21-5 17-7 28-7-2 4-29 5-28z",
  "left arm": "M72 37l-2 21 5 17 7 28 7-2-4-29-5-28z",
  "right thigh": "M31 90.5l14 8.5h3.5l-3 33H33z",
  "left thigh": "M69 90.5l-14 8.5h-3.5l3 33H67z",
  "right lower leg": "M33 134h12.5l-2 33 1 9H29l6-9z",
  "left lower leg": "M67 134H54.5l2 33-1 9H71l-6-9z",
};

interface DiagramProps {
  readonly label: string;
  readonly armour?: Frame["armour"];
  readonly hit?: Location;
}

export function BodyDiagram({ label, armour, hit }: DiagramProps): VNode {
  return (
    <svg class="body-diagram" viewBox="8 0 84 178" role="img" aria-label={label}>
      {LOCATIONS.map((location) => (
        <path
          key={location}
          d={OUTLINES[location]}
          class={classes(Boolean(armour?.[location]) && "armoured", location === hit && "hit")}
        />
      ))}
    </svg>
  );
}

interface ChartProps {
  readonly armour: Frame["armour"];
  /** Of the attack, in tenths. */
  readonly dpv?: number;
  /** Where every hit lands, in fast combat. */
  readonly only?: Location;
}

/** The diagram, with each part's faces of the die and its armour. */
export function BodyChart({ armour, dpv, only }: ChartProps): VNode {
  const { faces } = useTable<AdKit>().view.pack.hitLocation;
  const rows = BODY_PARTS.filter((part) => !only || part === partOf(only)).map((part) => {
    const own = faces.flatMap((location, at) => (partOf(location) === part ? at + 1 : []));
    const isRun = own.length > 1 && own.every((face, at) => face === (own[0] ?? 0) + at);
    const av = armour[LOCATIONS.find((location) => partOf(location) === part) ?? "head"];
    return { part, av, rolls: only ? "all" : isRun ? `${own[0]}–${own.at(-1)}` : own.join(", ") };
  });
  return (
    <div class="body-chart">
      <BodyDiagram label="The body, with its armour shaded" armour={armour} hit={only} />
      <table class="table">
        <thead>
          <tr>
            <th>Hit</th>
            <th>Die</th>
            <th>AV</th>
            {dpv !== undefined && <th>Net</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ part, rolls, av }) => (
            <tr key={part}>
              <th scope="row">{part}</th>
              <td>{rolls}</td>
              <td>{av > 0 ? (av / 10).toFixed(1) : "–"}</td>
              {dpv !== undefined && <td>{dpv > av ? ((dpv - av) / 10).toFixed(1) : "holds"}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
