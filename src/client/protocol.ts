import type { Update } from "../campaign/authority.ts";
import type { Entry } from "../campaign/entry.ts";
import type { Campaign, Seat } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import type { Failure, Result } from "../rules/problem.ts";

/** A client's first message. Every later one is an `Envelope`. The key stays out of the address, which proxies log. */
export interface Greeting {
  readonly key: string;
}

/** A frame from the server is a list of these, which the client applies as one change. An empty list is a heartbeat. */
export type Message =
  | { readonly type: "welcome"; readonly seat: Seat; readonly view: Campaign; readonly log: readonly Entry[] }
  | ({ readonly type: "update" } & Update)
  | { readonly type: "reply"; readonly id: Id; readonly result: Result<Entry | undefined> }
  | { readonly type: "present"; readonly seats: readonly Id[] }
  /** The last message on a line that the server is closing for good. */
  | { readonly type: "refused"; readonly failure: Failure };

export const HEARTBEAT_MS = 10_000;

/** What the game master needs to bring players in. Each key becomes a link at one of the `addresses`. */
export interface Doors {
  /** Where other devices reach the server, likeliest first. Empty while it listens on loopback alone. */
  readonly addresses: readonly string[];
  readonly reach: "loopback" | "network" | "public";
  /** Left out while the invitation is closed. */
  readonly invitation?: string;
  /** By seat, the game master's own included. */
  readonly keys: Readonly<Record<Id, string>>;
}

/** A change to who can come in. */
export type DoorChange =
  | { readonly type: "invitation"; readonly open: boolean }
  | { readonly type: "replace"; readonly seat: Id }
  /** For the owner alone. */
  | { readonly type: "network"; readonly open: boolean };

/** The address of a webhook never comes back from the server. */
export interface DiscordStatus {
  readonly connected: boolean;
  /** What went wrong with the last message. */
  readonly trouble?: string;
}

export type DiscordChange = { readonly type: "connect"; readonly address: string } | { readonly type: "disconnect" };
