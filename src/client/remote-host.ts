import { BACKUP_TOO_BIG, LIMITS } from "../campaign/limits.ts";
import { unreadable } from "../rules/problem.ts";
import { connect, type LineOptions } from "./connection.ts";
import type { Host } from "./host.ts";
import type { Access } from "./link.ts";
import { download, request } from "./request.ts";

/** A server's campaigns. With a seat's key it holds one campaign, and refuses what only the owner may do. */
export function remoteHost(access: Access, options?: LineOptions): Host {
  return {
    shelf: () => request(access, "shelf"),
    found: (campaign) => request(access, "found", campaign),
    create: (character) => request(access, "create", character),
    import: (dossier, campaign) => request(access, "import", { dossier, campaign }),
    move: (from, campaign) => request(access, "move", { from, campaign }),
    delete: (campaign) => request(access, "shelve", { campaign, deleted: true }),
    undelete: (campaign) => request(access, "shelve", { campaign, deleted: false }),
    backup: (campaign) => download(access, `tables/${campaign}/backup`),
    restore: async (file) =>
      file.size > LIMITS.backupBytes ? unreadable("too-big", BACKUP_TOO_BIG) : request(access, "restore", file),
    connect: (campaign) => connect(access, campaign, options),
  };
}
