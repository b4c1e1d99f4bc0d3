import type { VNode } from "preact";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { usePacks } from "./packs.ts";
import { startCharacter } from "./start.ts";

export function OtherRules({ game, character, onClose }: { game: string; character: string; onClose(): void }): VNode {
  return (
    <Dialog title="Choose the rules" onClose={onClose}>
      {usePacks(game).map(({ value: rules, label }) => (
        <fieldset key={rules} class="card stack tight" aria-label={label}>
          <h3>{label}</h3>
          <div class="pair">
            <Button variant="primary" onClick={() => startCharacter({ game, rules, finish: true })}>
              Make {character}
            </Button>
            <Button onClick={() => startCharacter({ game, rules, finish: false })}>Build by hand</Button>
          </div>
        </fieldset>
      ))}
    </Dialog>
  );
}
