import type { Envelope } from "../campaign/action.ts";
import type { Entry } from "../campaign/entry.ts";
import type { Place, Shelved } from "../campaign/shelved.ts";
import type { HistoryQuery } from "../campaign/store.ts";
import type { Campaign, Seat } from "../rules/campaign.ts";
import type { Dossier, Id } from "../rules/character.ts";
import type { Command } from "../rules/command.ts";
import type { Result } from "../rules/problem.ts";

export type { Place, Shelved };

/** What a seat knows of its campaign at one moment. A new one comes with each change. */
export interface Table {
  readonly seat: Seat;
  readonly view: Campaign;
  /** The recent entries, oldest first, with none that is quiet. */
  readonly log: readonly Entry[];
  /** Sent, and not yet answered. An entry takes its envelope's place in the same change. */
  readonly pending: readonly Envelope[];
  /** The seats that are connected now. */
  readonly present: readonly Id[];
  /** `refused` is final: the seat was removed, or its link replaced. */
  readonly status: "live" | "offline" | "refused";
}

/** A seat's line to one campaign. It reconnects by itself, and never loses or doubles a command. */
export interface Connection {
  readonly table: Table;
  /** Calls back at each change of `table`, until the function that it gives is called. */
  subscribe(listener: (table: Table) => void): () => void;
  /** Resolves once the action is on disk and `table` shows it. A hidden action gives no entry. */
  send(command: Command, options?: Partial<Omit<Envelope, "command">>): Promise<Result<Entry | undefined>>;
  /** Older entries, or those about one thing. Oldest first. */
  history(query: HistoryQuery): Promise<Result<Entry[]>>;
  /** A character with its history, for a file. */
  dossier(character: Id): Promise<Result<Dossier>>;
  close(): void;
}

/** The owner's way in: to a server, or to the page's own storage. */
export interface Host {
  /** Most recently played first. */
  shelf(): Promise<Result<Shelved[]>>;
  found(campaign: { game: string; rules?: string; name: string }): Promise<Result<Id>>;
  /** A new character in the pack's roster: a blank draft, or with `finish` a playable one. */
  create(character: { game: string; rules?: string; finish: boolean }): Promise<Result<Place>>;
  /** Brings a character in, to a campaign or else to its pack's roster. */
  import(dossier: Dossier, campaign?: Id): Promise<Result<Place>>;
  move(from: Place, campaign: Id): Promise<Result<Place>>;
  /** Takes a campaign off the shelf. Nothing is erased, and `undelete` brings it back. */
  delete(campaign: Id): Promise<Result<Id>>;
  undelete(campaign: Id): Promise<Result<Id>>;
  /** A whole campaign, as one file. */
  backup(campaign: Id): Promise<Result<Blob>>;
  /** Always makes a new campaign, so that nothing is overwritten. */
  restore(backup: Blob): Promise<Result<Id>>;
  connect(campaign: Id): Promise<Result<Connection>>;
}
