import type { VNode } from "preact";

/** A character's initials, in the skin's own frame. */
export function Monogram({ name }: { name: string }): VNode {
  const initials = name.match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu) ?? [];
  const shown = initials.length > 1 ? `${initials[0]}${initials.at(-1)}` : (initials[0] ?? "?");
  return (
    <span class="monogram" aria-hidden="true">
      {shown.toUpperCase()}
    </span>
  );
}
