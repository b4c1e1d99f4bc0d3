import type { Host } from "../client/host.ts";
import { isGuest, pageHost } from "./live/access.ts";
import { tabHost } from "./standalone/tab-host.ts";

export const host: Host = import.meta.env.MODE === "static" ? tabHost() : pageHost();

/** Whether this browser may reach beyond one campaign: to found, move, import and back up. */
export const isOwner: boolean = import.meta.env.MODE === "static" || !isGuest();
