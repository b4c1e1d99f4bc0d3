import type { VNode } from "preact";
import { money, potOf } from "../../../games/bond/casino/betting.ts";
import { handName } from "../../../games/bond/casino/hands.ts";
import type { Hand } from "../../../games/bond/casino/rules.ts";
import type { Casino, Gambler } from "../../../games/bond/casino/table.ts";
import type { BondPack } from "../../../games/bond/pack.ts";
import { qualityName } from "../../../games/bond/quality.ts";
import { classes } from "../../parts/parts.ts";

const SPADE =
  "M12 2C9 7 3 9.5 3 14a4.3 4.3 0 0 0 7.7 2.6C10.5 19 9.6 20.7 8 22h8c-1.6-1.3-2.5-3-2.7-5.4A4.3 4.3 0 0 0 21 14c0-4.5-6-7-9-12z";

/** The table as this seat sees it: cards, stakes and the pot. */
export function Baize({ table, pack }: { table: Casino; pack: BondPack }): VNode {
  const { game, hands, phase, turn, gamblers, ante } = table;
  return (
    <div class="baize band">
      <div class="baize-head">
        <p class="eyebrow">
          {game}
          {hands > 0 && ` · hand ${hands}`}
        </p>
        <p>
          <span class="eyebrow">{hands > 0 ? "Pot" : "Ante"}</span>{" "}
          <span class="display baize-pot">{money(hands > 0 ? potOf(table) : ante)}</span>
        </p>
      </div>
      <ul class="baize-places">
        {gamblers.map((gambler, place) => (
          <Place
            key={gambler.character}
            gambler={gambler}
            table={table}
            isNext={phase === "bet" && place === turn}
            pack={pack}
          />
        ))}
      </ul>
    </div>
  );
}

function Place({
  gambler,
  table,
  isNext,
  pack,
}: {
  gambler: Gambler;
  table: Casino;
  isNext: boolean;
  pack: BondPack;
}): VNode {
  const { name, first, hand, folded, stake, won, winnings } = gambler;
  const isDealt = table.hands > 0;
  const gain = (amount: number): string => (amount > 0 ? `+${money(amount)}` : money(amount));
  const standing =
    won === undefined ? (folded ? "Folded" : `Stakes ${money(stake)}`) : `${folded ? "Folded, " : ""}${gain(won)}`;
  return (
    <li class={classes("baize-place", isNext && "next", folded && "folded", (won ?? 0) > 0 && "winner")}>
      <div class="baize-cards">
        <Card isDealt={isDealt} what="First card" face={first} name={first && qualityName(first, pack)} />
        <Card isDealt={hand !== undefined} what="Hand" face={hand} name={hand && handName(hand, pack)} />
      </div>
      <p class="display">{name}</p>
      {isDealt && <p class="figure baize-stake">{standing}</p>}
      {table.hands > 1 && <p class="muted">{winnings === 0 ? "Even" : gain(winnings)} tonight</p>}
    </li>
  );
}

function Card({ isDealt, what, face, name }: { isDealt: boolean; what: string; face?: Hand; name?: string }): VNode {
  if (face === undefined) {
    return isDealt ? (
      <span class="playing-card back" role="img" aria-label={`${what}, face down`} />
    ) : (
      <span class="playing-card" />
    );
  }
  return (
    <span class="playing-card face" role="img" aria-label={`${what}: ${name}`}>
      {face === "natural" ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SPADE} fill="currentColor" />
        </svg>
      ) : (
        <b class="display">{face === "failure" ? "–" : face}</b>
      )}
      <small>{name}</small>
    </span>
  );
}
