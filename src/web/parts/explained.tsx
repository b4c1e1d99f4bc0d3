import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Explained } from "../../rules/explained.ts";
import { anchorOf, ORIGINS, type Rule } from "../../rules/origin.ts";
import { hrefTo } from "../address.ts";
import { Dialog } from "./dialog.tsx";
import { Tag } from "./section.tsx";
import "./figures.css";

type Value = number | string;

interface FigureProps {
  readonly label: string;
  readonly of: Explained<Value>;
  /** In place of the bare value: "84 kg". */
  readonly shown?: Value;
  /** More for the explanation, such as the game master's overrule. */
  readonly children?: ComponentChildren;
}

/** A rule in words, and how far it can be trusted. */
export function RuleNote({ rule }: { rule: Rule }): VNode {
  return (
    <div class="stack tight">
      <div class="cluster spread">
        <h3>{rule.title}</h3>
        <Tag tone={rule.origin === "published" ? undefined : "accent"}>{rule.origin}</Tag>
      </div>
      <p>{rule.text}</p>
      <p class="small muted">
        {ORIGINS[rule.origin]} <a href={hrefTo("rules", "read", anchorOf(rule))}>Read it in the rules</a>
      </p>
    </div>
  );
}

/** A number's sum, its rule and the rule's origin. */
export function Explanation({ label, of: { value, steps, rule }, shown = value, children }: FigureProps): VNode {
  return (
    <>
      <dl class="sum">
        {steps.map((step) => (
          <div key={step.label}>
            <dt>{step.label}</dt>
            <dd class="figure">{step.figure}</dd>
          </div>
        ))}
        <div class="total">
          <dt>{label}</dt>
          <dd class="figure">{shown}</dd>
        </div>
      </dl>
      {[...new Set([rule, ...steps.map((step) => step.rule ?? rule)])].map((each) => (
        <RuleNote key={each.title} rule={each} />
      ))}
      {children}
    </>
  );
}

interface ExplainingProps extends FigureProps {
  readonly look: string;
  readonly face: ComponentChildren;
  /** For a screen reader, in place of the label. */
  readonly spoken?: string;
}

function Explaining({ look, face, spoken, ...figure }: ExplainingProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const name = `${spoken ?? figure.label}: ${figure.shown ?? figure.of.value}. Explain`;
  return (
    <>
      <button type="button" class={look} aria-label={name} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {face}
      </button>
      {isOpen && (
        <Dialog title={figure.label} onClose={() => setOpen(false)}>
          <Explanation {...figure} />
        </Dialog>
      )}
    </>
  );
}

/** A number that explains itself when it is tapped. */
export function Figure(props: FigureProps): VNode {
  return <Explaining {...props} look="explained" face={<span class="figure">{props.shown ?? props.of.value}</span>} />;
}

interface StatProps extends Omit<FigureProps, "of"> {
  /** An explained number opens its sum. */
  readonly of: Explained<Value> | Value;
  /** Under the number, in place of the label: "STR". */
  readonly short?: string;
  /** For a plain value. */
  readonly onClick?: () => unknown;
}

/** A tile of `Stats`. */
export function Stat({ of, short, onClick, ...props }: StatProps): VNode {
  const shown = props.shown ?? (typeof of === "object" ? of.value : of);
  const face = (
    <>
      <span class="eyebrow">{short ?? props.label}</span> <span class="figure">{shown}</span>
    </>
  );
  // The name holds the words that are shown, so that voice control finds the tile by them.
  const spoken = short && !props.label.endsWith(short) ? `${props.label}, ${short}` : props.label;
  if (typeof of === "object") return <Explaining {...props} of={of} spoken={spoken} look="stat" face={face} />;
  if (!onClick) return <div class="stat">{face}</div>;
  return (
    <button type="button" class="stat" aria-label={`${spoken}: ${shown}`} onClick={() => onClick()}>
      {face}
    </button>
  );
}

/** With `across`, exactly that many to a line. */
export function Stats({ across, children }: { across?: number; children: ComponentChildren }): VNode {
  return (
    <div class="stats" style={across ? { gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` } : undefined}>
      {children}
    </div>
  );
}
