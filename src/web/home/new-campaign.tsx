import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games/games.ts";
import { go, hrefOf } from "../address.ts";
import { warmUp } from "../frame/campaign-code.ts";
import { host } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { Segmented, Select } from "../parts/choice.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/field.tsx";
import { showProblems } from "../parts/notices.tsx";
import { usePacks } from "./packs.ts";

const GAME_CHOICES = Object.entries(GAMES).map(([value, { title }]) => ({ value, label: title }));

export function NewCampaign({ onClose }: { onClose(): void }): VNode {
  const [name, setName] = useState("");
  const [game, setGame] = useState(GAME_CHOICES[0]?.value ?? "");
  const [chosen, setChosen] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const packs = usePacks(game);
  const rules = (packs.find(({ value }) => value === chosen) ?? packs[0])?.value;

  async function found(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    warmUp(game);
    const id = await host.found({ game, rules, name: name.trim() || "New campaign" });
    setBusy(false);
    if (id.ok) go(hrefOf(id.value, "party"));
    else showProblems(id);
  }

  return (
    <Dialog title="New campaign" onClose={onClose}>
      <form class="stack" onSubmit={found}>
        <TextField label="Name" placeholder="Thursday nights" autofocus value={name} onInput={setName} />
        <Segmented label="Game" options={GAME_CHOICES} value={game} onChange={setGame} />
        {packs.length > 1 && <Select label="Rules" options={packs} value={rules} onChange={setChosen} />}
        <Button submit wide variant="primary" disabled={isBusy}>
          Start the campaign
        </Button>
      </form>
    </Dialog>
  );
}
