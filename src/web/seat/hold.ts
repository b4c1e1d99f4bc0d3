import type { Connection, Table } from "../../client/host.ts";

const held = new Set<Connection>();

/** Holds a connection until the function given back is called, and then until all that was sent has been answered. */
export function hold(connection: Connection): () => void {
  function closeIfSaved({ pending }: Table): void {
    if (pending.length > 0) return;
    held.delete(connection);
    connection.close();
  }
  held.add(connection);
  return () => {
    connection.subscribe(closeIfSaved);
    closeIfSaved(connection.table);
  };
}

// Leaving must not lose what is still on its way, least of all while offline.
addEventListener("beforeunload", (event) => {
  if ([...held].some(({ table }) => table.status === "offline" && table.pending.length > 0)) event.preventDefault();
});
