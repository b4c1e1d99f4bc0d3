import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Chase, drives, isStunned, type Manoeuvre, type Role, sideName } from "../../../games/bond/chase/chase.ts";
import { advise } from "../../../games/bond/chase/manoeuvre.ts";
import { mishapText, woundAboard } from "../../../games/bond/chase/mishap.ts";
import { drivingOf, lowestBid, MANOEUVRES_OF, obstacleTo, openManoeuvres } from "../../../games/bond/chase/options.ts";
import { easeText } from "../../../games/bond/ease.ts";
import type { BondKit } from "../../../games/bond/kit.ts";
import type { Wound } from "../../../games/bond/terms.ts";
import { classes, Select } from "../../parts/parts.ts";
import { send, useTable } from "../../seat/seat.ts";

const SHORT: Readonly<Record<Wound, string>> = {
  none: "none",
  light: "light",
  medium: "med.",
  heavy: "heavy",
  incapacitated: "cripple",
  killed: "wreck",
};

/** Every bid's odds for one side, each on the button that makes it. Nothing, if this seat may not know the driver. */
export function Advisor({ chase, role }: { chase: Chase; role: Role }): VNode | null {
  const { view, seat, isGm } = useTable<BondKit>();
  const { pack } = view;
  const [chosen, setChosen] = useState<Manoeuvre>();
  const driving = drivingOf(chase, role, view);
  if (!driving) return null;
  const open = openManoeuvres(chase, role, pack);
  const manoeuvre = chosen ?? open[0] ?? MANOEUVRES_OF[role][0];
  const wanted = chosen ?? MANOEUVRES_OF[role][0];
  const obstacle = obstacleTo(wanted, chase, role, pack);
  const options = MANOEUVRES_OF[role].map((value) => ({ value, label: pack.manoeuvres[value].label }));
  const side = chase[role];
  const name = sideName(side);
  // While the sides move it is out of reach, and need not be restyled.
  const mayBid =
    chase.phase !== "order" && !isStunned(side) && (isGm || (chase.turn === role && drives(seat, side, view)));
  // A runner has no vehicle to damage, so the wound is shown in its place.
  const short = (severity: Wound): string =>
    SHORT[driving.handling.kind.takesDamage ? severity : woundAboard(severity, side, pack)];
  const standing = lowestBid(chase);
  return (
    <section class="advisor" aria-label={`Bids for ${name}`}>
      <div class="advisor-head">
        <p>
          <strong>{name}</strong> <span class="small muted">Redline {easeText(driving.handling.redline)}</span>
        </p>
        <Select label={`Odds for ${name} to`} hideLabel options={options} value={manoeuvre} onChange={setChosen} />
      </div>
      <div class="advisor-bids">
        {advise(driving, manoeuvre).map(({ bid, success, mishap, severity, belowRedline }) => (
          <button
            key={bid}
            type="button"
            class={classes(
              "advisor-bid",
              bid === standing && "standing",
              bid > standing && "gone",
              belowRedline && "red",
            )}
            disabled={!mayBid || bid >= standing}
            aria-label={`${name} bids ${easeText(bid)} ${success.percent(0)} ${mishap.percent(0)} ${short(severity)}`}
            title={`Works ${success.percent(2)}. Mishap ${mishap.percent(2)}: ${mishapText(severity, side, pack)}.${belowRedline ? " Below the Redline." : ""}`}
            onClick={() => send({ type: "chase-bid", chase: chase.id, side: role, bid })}
          >
            <b class="display">{easeText(bid)}</b>{" "}
            <span class="advisor-bars" style={{ "--works": Number(success), "--mishap": Number(mishap) }} />
            <span>{success.percent(0)}</span> <span class="danger">{mishap.percent(0)}</span>{" "}
            <small>{short(severity)}</small>
          </button>
        ))}
      </div>
      {obstacle && (
        <p class="small danger">
          {pack.manoeuvres[wanted].label}: {obstacle}.
        </p>
      )}
    </section>
  );
}
