import type { Host } from "../client/host.ts";
import { isGuest, pageHost } from "./live/access.ts";

export const host: Host = pageHost();

/** Whether this browser may reach beyond one campaign: to found, move, import and back up. */
export const isOwner: boolean = !isGuest();
