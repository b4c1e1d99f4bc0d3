import { Lock } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Explained } from "../../rules/explained.ts";
import { Button } from "../parts/button.tsx";
import { Figure } from "../parts/explained.tsx";
import "./offers.css";

interface OfferRowProps {
  readonly title: ComponentChildren;
  /** What it does: "80% → 85%". */
  readonly change?: ComponentChildren;
  readonly price: Explained;
  /** Why it cannot be bought now, and when it can. */
  readonly barred?: string;
  /** It is barred for a reason that the screen gives once for all. */
  readonly dimmed?: boolean;
  /** The button's word, and its whole name for a screen reader, which begins with that word: "Buy Driving 7". */
  readonly verb?: string;
  readonly label: string;
  /** Left out for a seat that only looks. */
  readonly onBuy?: () => unknown;
}

/** A line of `Rows`: something that experience can buy. */
export function OfferRow({ title, change, price, barred, dimmed, verb = "Buy", label, onBuy }: OfferRowProps): VNode {
  return (
    <li class="row offer">
      <div class="row-main">
        <span class="row-text">
          <span>{title}</span> {change && <small>{change}</small>}{" "}
          {barred && (
            <small class="offer-bar">
              <Lock size={12} /> {barred}
            </small>
          )}
        </span>
      </div>
      <Figure label="Price" of={price} shown={price.value.toLocaleString("en")} />
      {onBuy && (
        // A barred offer is still sent, so that the refusal is spoken and the focus stays put.
        <Button label={label} class={barred || dimmed ? "barred" : "open"} onClick={onBuy}>
          {verb}
        </Button>
      )}
    </li>
  );
}
