import { ChevronRight, RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import type { Combatant } from "../../rules/fight/combat.ts";
import { Button, OddsBar, Problems, type Segment } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";

interface Props {
  readonly target: Pick<Combatant, "name" | "open">;
  /** Not worked out once the dice have fallen. */
  odds(): readonly Segment[];
  /** The modifiers that count. */
  readonly working: string;
  /** What a stand-in has. */
  readonly assumption: string;
  readonly obstacle?: { readonly code: string; readonly message: string };
  readonly reload: () => unknown;
  readonly next?: { readonly label: string; run(): unknown };
}

const MENDING: Readonly<Record<string, string>> = { empty: "Reload", jammed: "Clear the jam" };

/** An attack's odds and what they rest on, and the way on from whatever prevents it. */
export function AttackHead({ target, odds, working, assumption, obstacle, reload, next }: Props): VNode {
  const { isGm } = useTable();
  const mending = obstacle && MENDING[obstacle.code];
  return (
    <>
      <div class="sticky attack-odds">
        <OddsBar label={`${target.name} afterwards`} segments={odds()} />
      </div>
      <p class="small muted attack-working">
        {working} {!isGm && !target.open && `This assumes ${assumption}.`}
      </p>
      {obstacle && <Problems problems={[obstacle]} />}
      {mending && (
        <Button icon={RefreshCw} onClick={reload}>
          {mending}
        </Button>
      )}
      {next && obstacle && !mending && obstacle.code !== "wrecked" && (
        <Button onClick={next.run}>
          {next.label} <ChevronRight size={18} />
        </Button>
      )}
    </>
  );
}
