import type { ComponentChildren, VNode } from "preact";
import { useTable } from "../seat/table.ts";
import { lookOf } from "../skins/looks.ts";

interface InvitationProps {
  readonly title: string;
  readonly text: string;
  /** The ways to begin. */
  readonly children?: ComponentChildren;
}

/** Fills a screen that has nothing on it yet, with the game's own picture. */
export function Invitation({ title, text, children }: InvitationProps): VNode {
  const Art = lookOf(useTable().game.id)?.Art;
  return (
    <div class="invitation card">
      <div class="band">{Art && <Art />}</div>
      <div class="stack tight">
        <h2>{title}</h2>
        <p class="muted">{text}</p>
        {children}
      </div>
    </div>
  );
}
