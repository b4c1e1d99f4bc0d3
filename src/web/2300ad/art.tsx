import type { VNode } from "preact";

const STARS = [
  [44, 214],
  [96, 168],
  [84, 92],
  [164, 190],
  [182, 112],
  [148, 56],
] as const;

/** A navigator's display: a route between stars, and the approach to a planet. */
export function OrbitArt(): VNode {
  return (
    <svg class="art" viewBox="0 0 640 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g fill="none" stroke="var(--line)">
        {[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((line) => (
          <path key={line} d={`M${line * 60 - 20} 0v300M0 ${line * 60 - 30}h640`} opacity=".55" />
        ))}
      </g>
      <g fill="none" stroke="var(--muted)">
        <circle cx="400" cy="150" r="124" stroke-width="7" pathLength="720" stroke-dasharray="1 5" opacity=".7" />
        <circle cx="400" cy="150" r="121" stroke-width="13" pathLength="720" stroke-dasharray="1.5 58.5" />
        <circle cx="400" cy="150" r="190" stroke-dasharray="2 6" opacity=".6" />
        <path d="M96 168L84 92l64-36 34 56-18 78-68-22" opacity=".6" />
        <path d="M560 226h56M560 240h56M560 254h56" stroke-width="5" stroke-dasharray="2 2" opacity=".4" />
      </g>
      <circle cx="400" cy="150" r="86" fill="var(--accent)" />
      <path d="M400 64a86 86 0 0 1 0 172a50 86 0 0 1 0-172" fill="var(--page)" transform="rotate(24 400 150)" />
      <g fill="none" stroke="var(--accent)" transform="rotate(24 400 150)">
        <circle cx="400" cy="150" r="86" />
        <path
          d="M400 64v172M400 64a26 86 0 0 0 0 172a26 86 0 0 0 0-172a52 86 0 0 1 0 172a73 86 0 0 0 0-172M314 150h172M321 117h158M321 183h158M339 89h122M339 211h122"
          opacity=".45"
        />
      </g>
      <g fill="none" stroke="var(--ink)" stroke-width="1.5" transform="rotate(-16 400 150)">
        <path d="M322 113a168 42 0 1 0 156 0" />
        <path
          d="M528 160v-7h7M552 153h7v7M559 177v7h-7M535 184h-7v-7"
          stroke="var(--accent)"
          transform="translate(0 3)"
        />
        <path d="M552 167l-16 1 4 4 0 6z" fill="var(--ink)" />
      </g>
      <g fill="none" stroke="var(--accent)">
        <path d="M44 214l52-46 86-56q52 8 57 80" stroke-width="1.5" />
        <path d="M560 226h40M560 240h22M560 254h48" stroke-width="5" stroke-dasharray="2 2" />
        <circle cx="182" cy="112" r="10" />
      </g>
      {STARS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="3.5" fill="var(--ink)" />
      ))}
    </svg>
  );
}
