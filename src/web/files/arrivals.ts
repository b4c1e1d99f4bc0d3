import { go } from "../address.ts";

export async function openChosen(chosen: FileList | null | undefined): Promise<void> {
  const files = [...(chosen ?? [])];
  if (files.length > 0) await (await import("./open-files.ts")).openFiles(files);
}

/** Opens files that are dropped on any screen, and share links that are pasted outside a field. */
export function watchArrivals(): void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") openChosen(event.dataTransfer.files);
  }
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
  addEventListener("paste", ({ target, clipboardData }) => {
    const [href] = /#\/share\/[\w-]+/.exec(clipboardData?.getData("text") ?? "") ?? [];
    if (href && !(target instanceof Element && target.matches("input, textarea"))) go(href);
  });
}
