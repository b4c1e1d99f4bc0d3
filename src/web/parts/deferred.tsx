import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { Button } from "./button.tsx";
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

function NotLoaded(): VNode {
  return (
    <Empty text="This part of the page could not be loaded. Check the connection.">
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}
