import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { render, type VNode } from "preact";
import type { Failure } from "../../rules/problem.ts";
import { Button, IconButton } from "./button.tsx";
import { classes } from "./classes.ts";

interface Toast {
  readonly text: string;
  readonly problem?: boolean;
  readonly action?: { readonly label: string; run(): unknown };
}

const LINGER_MS = 7000;
const shown = signal<Toast | undefined>(undefined);
const spoken = signal({ text: "", turn: 0 });
const layers: HTMLElement[] = [];
const holder = document.createElement("aside");
let timer: number | undefined;

/** Says something to a screen reader. Each new entry in the log is announced already. */
export function announce(text: string): void {
  spoken.value = { text, turn: spoken.peek().turn + 1 };
}

/** Shows a passing message, in place of the last. `silent` is for one that is announced elsewhere. */
export function toast(text: string, { silent, ...rest }: Omit<Toast, "text"> & { silent?: boolean } = {}): void {
  shown.value = { text, ...rest };
  if (!silent) announce(text);
  linger();
}

export function showProblems({ problems }: Pick<Failure, "problems">): void {
  const messages = problems.slice(0, 3).map(({ message }) => message);
  toast(messages.join("\n"), { problem: true });
}

export function dismissToast(): void {
  shown.value = undefined;
}

function linger(): void {
  clearTimeout(timer);
  const { problem, text = "" } = shown.peek() ?? {};
  timer = window.setTimeout(
    () => (holder.matches(":focus-within") ? linger() : dismissToast()),
    LINGER_MS + (problem ? text.length * 30 : 0),
  );
}

/** A modal dialog makes all else inert, so the notices move into it until the function given back is called. */
export function raiseNotices(layer: HTMLElement): () => void {
  layers.push(layer);
  layer.append(holder);
  cover();
  return () => {
    layers.splice(layers.indexOf(layer), 1);
    layers.at(-1)?.append(holder);
    cover();
  };
}

/** The page keeps still under a dialog. */
function cover(): void {
  document.documentElement.classList.toggle("covered", layers.length > 1);
}

export function mountNotices(): void {
  holder.className = "notices";
  holder.ariaLabel = "Notices";
  raiseNotices(document.body);
  render(<Notices />, holder);
}

function Notices(): VNode {
  const { text, problem, action } = shown.value ?? {};
  function act(): void {
    dismissToast();
    action?.run();
  }
  return (
    <>
      <div class="sr-only" role="status">
        <p key={spoken.value.turn}>{spoken.value.text}</p>
      </div>
      {text && (
        <div class={classes("toast band", problem && "problem", action && "brief")}>
          <p>{text}</p>
          {action && (
            <Button variant="quiet" onClick={act}>
              {action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </>
  );
}
