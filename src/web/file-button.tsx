import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { openChosen } from "./files/arrivals.ts";
import { Button } from "./parts/button.tsx";

/** Opens files of any kind that Setpiece reads, as dropping them on the page does. */
export function OpenFileButton(): VNode {
  const input = useRef<HTMLInputElement>(null);
  function open(chooser: HTMLInputElement): void {
    openChosen(chooser.files);
    chooser.value = "";
  }
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>
        Open a file
      </Button>
      <input ref={input} type="file" multiple hidden onChange={({ currentTarget }) => open(currentTarget)} />
    </>
  );
}
