import type { Shelf } from "../../campaign/shelf.ts";
import type { Host } from "../../client/host.ts";
import { ok, type Result } from "../../rules/problem.ts";

/** Campaigns in this browser's own storage. The rules load after the first screen has been drawn. */
export function tabHost(): Host {
  const tab = import("./tab-shelf.ts").then(({ TabShelf }) => new TabShelf());
  const use = async <T>(work: (shelf: Shelf) => Promise<Result<T>>): Promise<Result<T>> => (await tab).use(work);

  /** A browser may clear a site's storage unless it is asked to keep it, and is likelier to agree after a tap. */
  function keep<T>(work: (shelf: Shelf) => Promise<Result<T>>): Promise<Result<T>> {
    if (isSecureContext) void navigator.storage.persist();
    return use(work);
  }

  return {
    shelf: () => use(async (shelf) => ok(await shelf.list())),
    found: (campaign) => keep((shelf) => shelf.found(campaign)),
    create: (character) => keep((shelf) => shelf.create(character)),
    import: (dossier, campaign) => keep((shelf) => shelf.import(dossier, campaign)),
    restore: (backup) => keep((shelf) => shelf.restore(backup)),
    move: (from, campaign) => use((shelf) => shelf.move(from, campaign)),
    delete: (campaign) => use((shelf) => shelf.setDeleted(campaign, true)),
    undelete: (campaign) => use((shelf) => shelf.setDeleted(campaign, false)),
    backup: (campaign) => use((shelf) => shelf.backup(campaign)),
    connect: async (campaign) => (await import("./tab-connection.ts")).connectInTab(await tab, campaign),
  };
}
