import type { Envelope } from "../campaign/action.ts";
import type { Amend } from "../campaign/amend.ts";
import type { CampaignCommand } from "../campaign/commands/commands.ts";
import type { Entry } from "../campaign/entry.ts";
import type { Reveal } from "../campaign/reveal.ts";
import type { Redo, Undo } from "../campaign/undo.ts";
import { inviteTo, type SeatLink, sitAt } from "../client/by-link.ts";
import type { LineOptions } from "../client/connection.ts";
import type { Connection } from "../client/host.ts";
import type { AdCommand } from "../games/2300ad/game.ts";
import type { BondCommand } from "../games/bond/game.ts";
import type { Result } from "../rules/problem.ts";

export type { Entry } from "../campaign/entry.ts";
export { newTable, type SeatLink } from "../client/by-link.ts";
export type { Table } from "../client/host.ts";
export type { Problem, Result } from "../rules/problem.ts";

/** Every command of both games. A table refuses those of the game that it is not playing. */
export type TableCommand = CampaignCommand | BondCommand | AdCommand | Undo | Redo | Amend | Reveal;

/** A seat at a live table. It reconnects by itself, and never loses or doubles a command. */
export interface Client extends Omit<Connection, "send"> {
  /** Resolves once the action is on disk and `table` shows it. An action that is hidden from this seat gives no entry. */
  send(command: TableCommand, options?: Partial<Pick<Envelope, "id" | "dice">>): Promise<Result<Entry | undefined>>;
}

async function platform(): Promise<LineOptions> {
  return { WebSocket: globalThis.WebSocket ?? (await import("ws")).WebSocket };
}

/** Takes the seat that a link opens. The connection keeps a program running until it is closed. */
export async function connect(link: string): Promise<Result<Client>> {
  return sitAt(link, await platform());
}

/** With the game master's link, seats a player or a read-only screen, and gives their link. */
export async function invite(link: string, name: string, role?: "player" | "screen"): Promise<Result<SeatLink>> {
  return inviteTo(link, { name, role }, await platform());
}
