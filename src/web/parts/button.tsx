import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "./classes.ts";

interface ButtonProps {
  readonly children?: ComponentChildren;
  /** A screen has one `primary` at most. */
  readonly variant?: "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
  /** Its name for a screen reader, when its words are not enough. */
  readonly label?: string;
  readonly wide?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly submit?: boolean;
  readonly autofocus?: boolean;
  /** Makes it a link. */
  readonly href?: string;
  readonly class?: string;
  readonly onClick?: () => unknown;
}

export function Button(props: ButtonProps): VNode {
  const { children, variant, icon: Icon, label, href, onClick } = props;
  const isIcon = children === undefined;
  const shared = {
    class: classes("button", variant, props.wide && "wide", isIcon && "icon", props.class),
    "aria-label": label,
    title: isIcon ? label : undefined,
    onClick: onClick && (() => onClick()),
  };
  // An icon costs more to draw than the rest of its button.
  const icon = useMemo(() => Icon && <Icon size={isIcon ? 20 : 18} strokeWidth={1.75} />, [Icon, isIcon]);
  return href === undefined ? (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      autofocus={props.autofocus}
    >
      {icon}
      {children}
    </button>
  ) : (
    <a {...shared} href={href}>
      {icon}
      {children}
    </a>
  );
}

export function IconButton(props: Omit<ButtonProps, "children"> & { icon: LucideIcon; label: string }): VNode {
  return <Button variant="quiet" {...props} />;
}
