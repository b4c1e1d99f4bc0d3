import type { VNode } from "preact";

/** Where each bar hangs, how wide it is and how far it falls. */
const BARS = [
  [38, 7, 118],
  [58, 3, 74],
  [74, 12, 150],
  [100, 3, 96],
  [116, 6, 52],
  [566, 3, 84],
  [582, 9, 132],
  [604, 3, 58],
] as const;

/** Cut paper, as in a title sequence: a courier runs through a spotlight. */
export function TitleArt(): VNode {
  return (
    <svg class="art" viewBox="0 0 640 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M150-10h26L470 58 318 250z" fill="var(--accent)" opacity=".16" />
      <circle cx="400" cy="150" r="126" fill="var(--accent)" />
      <g fill="var(--ink)">
        {BARS.map(([x, width, fall]) => (
          <path key={x} d={`M${x} 0h${width}l1 ${fall}l${-width - 1} 3z`} />
        ))}
        {[0, 1, 2, 3, 4].map((step) => (
          <circle key={step} cx={48 + step * 48} cy="214" r="13" opacity={0.2 + step * 0.2} />
        ))}
        <path d="M548 176h52l-24 29v33l14 5h-32l14-5v-33z" />
      </g>
      <path d="M556 181h36l-18 21z" fill="var(--page)" />
      <path d="M594 162l-22 32" stroke="var(--ink)" stroke-width="1.5" />
      <circle cx="577" cy="187" r="4" fill="var(--accent)" />
      <g transform="translate(303 46)" fill="var(--page)">
        <path d="M121 20l21 5-1 7 3 6-4 1-3 9-9-2-3 5-9-5 3-8z" />
        <path d="M110 15l11 1 5-13 9 4 10 1-1 14 11 6-1 2-45-12z" />
        <path d="M113 44l20 10-4 28-17 38-26-8-26 3 27-27 12-24z" />
        <path d="M126 51l9 6 17 22 27-17 4 6-32 24-27-22z" />
        <path d="M180 61l8-6 5 4-8 8z" />
        <path d="M114 44l-5 17-26-2-21 20-5-5 22-27z" />
        <path d="M30 68l31 20-14 22-31-20zM46 78l5-7 12 8-5 7-2-1 3-5-8-5-3 4z" />
        <path d="M92 104l24 4 42 25-9 52 18 9-1 3-26-3 2-53-46-16z" />
        <path d="M86 108l22 11-36 44-48 6-8 19-3-1 1-26 48-12z" />
        <path d="M124 51l7 4-7 23z" fill="var(--ink)" />
      </g>
    </svg>
  );
}
