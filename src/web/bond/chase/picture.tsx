import type { VNode } from "preact";
import {
  type Chase,
  isStunned,
  ROLES,
  type Role,
  rangeName,
  type Side,
  sideName,
} from "../../../games/bond/chase/chase.ts";
import { damageName } from "../../../games/bond/chase/vehicle.ts";
import { woundLevel } from "../../../games/bond/combat/wounds.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import { entryOf } from "../../../rules/names.ts";
import { count, signed } from "../../../rules/words.ts";
import { classes } from "../../parts/parts.ts";
import { Later } from "../../seat/later.tsx";
import { GROUND, HEIGHT, Rain, Scenery, WIDTH } from "./scenery.tsx";
import { lookOf } from "./silhouettes.ts";

const PURSUER_AT = 74;
const placeOf = (range: number): number => 100 + range * 96;
const ALTITUDE = 88;

/** Smoke from a damaged vehicle: one more puff for each level. */
const PUFFS = [
  [-22, -36, 5],
  [-32, -46, 7],
  [-44, -58, 9],
  [-30, -70, 11],
  [-48, -84, 13],
] as const;

/** The range, both sides and their damage. */
export function Picture({ chase, pack }: { chase: Chase; pack: BondPack }): VNode {
  const { range, ending, round, conditions } = chase;
  const status = [round > 0 ? `Round ${round}` : "A tail", ...conditions].join(" · ");
  return (
    <figure class="chase-picture band">
      <div class="chase-view">
        {/* The vehicles glide from where they were, so nothing is missed if they set off once the result is painted. */}
        <Later>
          <Road chase={chase} pack={pack} />
        </Later>
        <p class="eyebrow chase-status">{status}</p>
      </div>
      <p class="sr-only">Range: {rangeName(range, pack)}</p>
      <div class="chase-track" aria-hidden="true">
        {pack.chaseRange.names.map((name, place) => (
          <span
            key={name}
            class={classes(place + 1 === range && ending !== "escaped" && "here")}
            style={{ left: `${(placeOf(place + 1) / WIDTH) * 100}%` }}
          >
            {name}
          </span>
        ))}
      </div>
      <figcaption class="chase-sides">
        {ROLES.map((role) => (
          <Plate key={role} chase={chase} role={role} pack={pack} />
        ))}
      </figcaption>
    </figure>
  );
}

function Road({ chase, pack }: { chase: Chase; pack: BondPack }): VNode {
  const { pursuer, quarry, range, ending, round, conditions } = chase;
  const [behind, ahead] = [lookOf(pursuer.vehicle, pack).element, lookOf(quarry.vehicle, pack).element];
  const weather = conditions.map((name) => entryOf(pack.chaseConditions.shared, name));
  const isNight = weather.some((condition) => condition?.dark);
  const travelled = round * 2 + Number(pursuer.moved) + Number(quarry.moved);
  const quarryAt = ending === "escaped" ? WIDTH + 16 : placeOf(range);
  const pursuerAt = ending === "caught" ? quarryAt - 112 : PURSUER_AT;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <Scenery
        element={ahead === "air" ? behind : ahead}
        travelled={travelled}
        isNight={isNight}
        isSkyBusy={ahead === "air" || behind === "air"}
      />
      <Vehicle side={pursuer} at={pursuerAt} colour="var(--ink)" isMoving={!ending} isLit={isNight} pack={pack} />
      <Vehicle
        side={quarry}
        at={quarryAt}
        colour="var(--accent)"
        isMoving={ending !== "caught"}
        isLit={isNight}
        pack={pack}
      />
      {weather.some((condition) => condition && !condition.dark) && <Rain />}
    </svg>
  );
}

interface VehicleProps {
  readonly side: Side;
  readonly at: number;
  readonly colour: string;
  readonly isMoving: boolean;
  readonly isLit: boolean;
  readonly pack: BondPack;
}

function Vehicle({ side, at, colour, isMoving, isLit, pack }: VehicleProps): VNode {
  const { shape, element } = lookOf(side.vehicle, pack);
  const isWrecked = side.damage === "killed";
  const level = GROUND + 3 - (element === "air" && !isWrecked ? ALTITUDE : 0);
  const tilt = isWrecked ? 11 : element === "water" && isMoving ? -3 : 0;
  return (
    <g class="chase-moving" style={{ transform: `translate(${at}px, ${level}px)` }}>
      {isLit && shape.lamp && !isWrecked && (
        <path d={`M40 ${-shape.lamp}l90-13v${shape.lamp + 13}z`} fill="var(--ink)" opacity=".16" />
      )}
      {isMoving && <path d="M-58-8h-14M-56-16h-24M-59-24h-10" stroke={colour} stroke-width="1.5" opacity=".55" />}
      {PUFFS.slice(0, woundLevel(side.damage)).map(([x, y, radius]) => (
        <circle key={y} cx={x} cy={element === "air" ? y / 4 - 24 : y} r={radius} fill="var(--muted)" opacity=".55" />
      ))}
      {side.hindered !== 0 && (
        <path
          d="M34 0a12 12 0 0 1 6-22 15 15 0 0 1 26-8 12 12 0 0 1 14 14A9 9 0 0 1 80 0z"
          fill="var(--muted)"
          opacity=".6"
        />
      )}
      <g transform={`rotate(${tilt})`} fill={colour}>
        {shape.lines && (
          <path
            d={shape.lines[0]}
            fill="none"
            stroke={colour}
            stroke-width={shape.lines[1]}
            stroke-linejoin="round"
            stroke-linecap="round"
          />
        )}
        <path d={shape.body} />
        {shape.glass && <path d={shape.glass} fill="var(--page)" />}
        {shape.wheels?.map(([x, radius]) => (
          <g key={x}>
            <circle cx={x} cy={-radius} r={radius + 1} fill="var(--page)" />
            <circle cx={x} cy={-radius} r={radius - 3} fill="none" stroke={colour} stroke-width="2.5" />
          </g>
        ))}
      </g>
    </g>
  );
}

function Plate({ chase, role, pack }: { chase: Chase; role: Role; pack: BondPack }): VNode {
  const side = chase[role];
  const { crew, vehicle, damage, hindered, bid } = side;
  const isLive = chase.phase !== "ended" && chase.phase !== "tail";
  const troubles = [
    damage !== "none" && damageName(damage, vehicle, pack),
    isLive && isStunned(side) && "Reeling",
    isLive && hindered !== 0 && `Hindered ${signed(hindered)}`,
  ].filter(Boolean);
  const hasBid = isLive && (role === "pursuer" || bid < pack.bidding.opening);
  return (
    <div class={classes("chase-plate", role)}>
      <div>
        <p class="display">
          <span class="sr-only">The {role}: </span>
          {sideName(side)}
        </p>
        <p class="muted">
          {vehicle}
          {crew.length > 1 && `, ${count(crew.length - 1, "other")}`}
        </p>
        {troubles.length > 0 && <p class="danger">{troubles.join(" · ")}</p>}
      </div>
      {hasBid && (
        <p class="chase-bid figure">
          <span class="sr-only">Bid </span>
          {easeText(bid)}
        </p>
      )}
    </div>
  );
}
