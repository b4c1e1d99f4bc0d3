import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./button.tsx";
import { toast } from "./notices.tsx";
import { Empty } from "./section.tsx";

export type Deferred<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** A component whose code is fetched when it is first shown. */
export function deferred<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Deferred<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  let loading: Promise<void> | undefined;
  function preload(): Promise<void> {
    loading ??= load()
      .catch(() => NotLoaded)
      .then((component) => {
        loaded.value = component;
      });
    return loading;
  }
  function Loaded(props: Props): VNode | null {
    preload();
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(Loaded, { preload });
}

const NOT_LOADED = "This part of the page could not be loaded. Check the connection, then reload.";

function NotLoaded(props: object): VNode | null {
  // A dialog has no place of its own on the page, and would otherwise never close.
  const close = "onClose" in props && typeof props.onClose === "function" && props.onClose;
  useLayoutEffect(() => {
    if (!close) return;
    close();
    toast(NOT_LOADED, { problem: true });
  }, []);
  return close ? null : (
    <Empty text={NOT_LOADED}>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}
