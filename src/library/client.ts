import { inviteTo, type SeatLink, sitAt } from "../client/by-link.ts";
import type { LineOptions } from "../client/connection.ts";
import type { Connection } from "../client/host.ts";
import type { Result } from "../rules/problem.ts";

export type { CampaignCommand } from "../campaign/commands/commands.ts";
export type { Entry } from "../campaign/entry.ts";
export { newTable, type SeatLink } from "../client/by-link.ts";
export type { Connection, Table } from "../client/host.ts";
export type { Problem, Result } from "../rules/problem.ts";

async function platform(): Promise<LineOptions> {
  return { WebSocket: globalThis.WebSocket ?? (await import("ws")).WebSocket };
}

/** Takes the seat that a link opens. The connection keeps a program running until it is closed. */
export async function connect(link: string): Promise<Result<Connection>> {
  return sitAt(link, await platform());
}

/** With the game master's link, seats a player or a read-only screen, and gives their link. */
export async function invite(link: string, name: string, role?: "player" | "screen"): Promise<Result<SeatLink>> {
  return inviteTo(link, { name, role }, await platform());
}
