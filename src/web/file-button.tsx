import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Id } from "../rules/character.ts";
import type { Problem } from "../rules/problem.ts";
import { Button } from "./parts/button.tsx";
import { Dialog } from "./parts/dialog.tsx";
import { Problems } from "./parts/problems.tsx";

/** Opens files that are chosen with it, or dropped anywhere on its screen. With no campaign they go to a roster. */
export function OpenFileButton({ campaign }: { campaign?: Id }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState<readonly Problem[]>([]);

  async function open(chosen: FileList | null | undefined): Promise<void> {
    const files = [...(chosen ?? [])];
    if (input.current) input.current.value = "";
    if (files.length === 0) return;
    const { openFiles } = await import("./open-files.ts");
    setProblems(await openFiles(files, campaign));
  }

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files);
    }
    const listening = new AbortController();
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  }, [campaign]);

  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>
        Open a file
      </Button>
      <input ref={input} type="file" multiple hidden onChange={({ currentTarget }) => open(currentTarget.files)} />
      {problems.length > 0 && (
        <Dialog title="That could not be opened" onClose={() => setProblems([])}>
          <Problems problems={problems} />
        </Dialog>
      )}
    </>
  );
}
