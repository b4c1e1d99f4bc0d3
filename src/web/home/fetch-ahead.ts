const list = document.querySelector<HTMLTemplateElement>("template#ahead");

/** Once Home has all that it needs, fills the browser's cache with the code behind its buttons. The build lists it. */
export async function fetchAhead(): Promise<void> {
  await document.fonts.ready;
  if (list) document.head.append(list.content);
}

/** Once a game has been chosen, the others' code would only hold it up. */
export function forgoAhead(): void {
  list?.content.replaceChildren();
}
