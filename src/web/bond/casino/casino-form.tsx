import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMIT, MOST_GAMBLERS } from "../../../games/bond/casino/table.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import { Button, NumberField, Select, Switch } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";
import { CastList, firstAgent, nextOf, stranger } from "../scenes/cast.tsx";

export function CasinoForm({ close }: { close: () => void }): VNode {
  const { view } = useTable<BondKit>();
  const games = Object.keys(view.pack.casino.games).map((value) => ({ value, label: value }));
  const [game, setGame] = useState(games[0]?.value);
  const [ante, setAnte] = useState<number | undefined>(1000);
  const [gamblers, setGamblers] = useState(() => [firstAgent(view), stranger("Mastermind", view)]);
  const [auto, setAuto] = useState(true);
  const [peek, setPeek] = useState(true);
  async function open(): Promise<void> {
    if ((await send({ type: "casino-open", game, ante, gamblers, auto, peek })).ok) close();
  }
  return (
    <>
      <div class="pair">
        <Select label="Game" options={games} value={game} onChange={setGame} />
        <NumberField label="Ante" value={ante} min={1} max={LIMIT} onChange={setAnte} />
      </div>
      <CastList
        cast={gamblers}
        least={2}
        most={MOST_GAMBLERS}
        labelAt={(place) => `Gambler ${place + 1}`}
        more="Gambler"
        next={nextOf(gamblers, "Contact", view)}
        onChange={setGamblers}
      />
      <Switch label="The app bets for the opposition" checked={auto} onChange={setAuto} />
      <Switch label="Players see their own first card" checked={peek} onChange={setPeek} />
      <div class="scene-roll-row scene-start">
        <Button variant="primary" disabled={ante === undefined} onClick={open}>
          Sit down
        </Button>
      </div>
    </>
  );
}
