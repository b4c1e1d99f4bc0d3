import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { classes } from "./classes.ts";

interface SectionProps {
  readonly title: string;
  /** A button, a tag or a figure, across from the title. */
  readonly aside?: ComponentChildren;
  readonly hint?: string;
  readonly card?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function Section({ title, aside, hint, card, class: own, children }: SectionProps): VNode {
  return (
    <section class={classes("section", card && "card", own)}>
      <div class="section-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {hint && <p class="small muted">{hint}</p>}
      {children}
    </section>
  );
}

export function Rows({ label, children }: { label?: string; children: ComponentChildren }): VNode {
  return (
    <ul class="rows" aria-label={label}>
      {children}
    </ul>
  );
}

interface RowProps {
  readonly title: ComponentChildren;
  readonly detail?: ComponentChildren;
  readonly icon?: LucideIcon;
  /** In place of an icon. */
  readonly lead?: ComponentChildren;
  /** At the end of the part that is tapped. */
  readonly aside?: ComponentChildren;
  /** Controls of their own, beside the part that is tapped. */
  readonly children?: ComponentChildren;
  readonly label?: string;
  readonly selected?: boolean;
  readonly disabled?: boolean;
  readonly href?: string;
  readonly onClick?: () => unknown;
}

/** A line of `Rows`. With `href` it is a link, and with `onClick` a button. */
export function Row(props: RowProps): VNode {
  const { title, detail, icon: Icon, aside, label, selected, disabled, href, onClick } = props;
  const content = (
    <>
      {Icon ? <Icon size={20} strokeWidth={1.75} /> : props.lead}
      <span class="row-text">
        <span>{title}</span> {detail && <small>{detail}</small>}
      </span>{" "}
      {aside}
    </>
  );
  return (
    <li class={classes("row", selected && "selected")} aria-current={selected || undefined}>
      {href !== undefined ? (
        <a class="row-main" href={href} aria-label={label} onClick={onClick}>
          {content}
        </a>
      ) : onClick ? (
        <button type="button" class="row-main" aria-label={label} disabled={disabled} onClick={() => onClick()}>
          {content}
        </button>
      ) : (
        <div class="row-main">{content}</div>
      )}
      {props.children}
    </li>
  );
}

export function Tag({ tone, children }: { tone?: "accent" | "danger"; children: ComponentChildren }): VNode {
  return <span class={classes("tag", tone)}>{children}</span>;
}

/** What stands where a list has nothing yet, with the way to start it. */
export function Empty({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <p>{text}</p>
      {children}
    </div>
  );
}
