import type { Authority } from "../campaign/authority.ts";
import type { Shelf } from "../campaign/shelf.ts";
import type { Message } from "../client/protocol.ts";
import { GM, type Seat } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { entryOf } from "../rules/names.ts";
import { type Failure, ok, type Result, unreadable } from "../rules/problem.ts";
import type { Keys } from "./keys.ts";
import { Rate } from "./rate.ts";

export function wrongKey(): Failure {
  return unreadable(
    "wrong-key",
    "This link does not open anything here. It may have been replaced: ask for a new one.",
  );
}

/** One open socket. */
export interface Guest {
  readonly seat: Seat;
  readonly key: string;
  tell(message: Message): void;
  dismiss(failure: Failure): void;
}

const SOCKETS_PER_SEAT = 20;

/** A campaign's live side: who is connected, and how fast each seat may send. */
export class Room {
  readonly #guests = new Set<Guest>();
  readonly #rates = new Map<Id, Rate>();

  constructor(
    readonly authority: Authority,
    private readonly keys: Keys,
    private readonly perSecond: number,
  ) {
    let { seats, settings } = authority.campaign;
    authority.follow(GM, () => {
      if (authority.campaign.seats === seats && authority.campaign.settings === settings) return;
      ({ seats, settings } = authority.campaign);
      this.checkKeys();
    });
  }

  /** A key opens a seat only while the seat is at the table, and the campaign on the shelf. */
  seatOf(key: string): Seat | undefined {
    if (this.keys.isOwner(key)) return GM;
    const { id, campaign } = this.authority;
    const holder = campaign.settings.deleted ? undefined : this.keys.holderOf(key, id);
    return holder === GM.id ? GM : entryOf(campaign.seats, holder ?? "");
  }

  /** Sends away whoever came with a key that no longer works. */
  checkKeys(): void {
    for (const guest of this.#guests) if (!this.seatOf(guest.key)) guest.dismiss(wrongKey());
  }

  rateOf(holder: Id): Rate {
    const rate = this.#rates.get(holder) ?? new Rate(this.perSecond);
    this.#rates.set(holder, rate);
    return rate;
  }

  enter(guest: Guest): void {
    const alike = [...this.#guests].filter(({ seat }) => seat.id === guest.seat.id);
    if (alike.length >= SOCKETS_PER_SEAT) {
      alike[0]?.dismiss(
        unreadable("too-many", `A seat can be open in ${SOCKETS_PER_SEAT} places at once. Reload to use this one.`),
      );
    }
    this.#guests.add(guest);
    this.#announce();
  }

  leave(guest: Guest): void {
    if (this.#guests.delete(guest)) this.#announce();
  }

  #announce(): void {
    const seats = [...new Set(Array.from(this.#guests, ({ seat }) => seat.id))];
    for (const guest of this.#guests) guest.tell({ type: "present", seats });
  }
}

/** A seat in its room. */
export interface Seated {
  readonly room: Room;
  readonly seat: Seat;
}

export class Rooms {
  readonly #rooms = new WeakMap<Authority, Room>();

  constructor(
    private readonly shelf: Shelf,
    private readonly keys: Keys,
    private readonly perSecond: number,
  ) {}

  /** Without a key to it, nobody learns whether a campaign exists. */
  async open(campaign: Id, key: string): Promise<Result<Room>> {
    if (!this.keys.isOwner(key) && !this.keys.holderOf(key, campaign)) return wrongKey();
    const authority = await this.shelf.open(campaign);
    if (!authority.ok) return authority;
    const room = this.#rooms.get(authority.value) ?? new Room(authority.value, this.keys, this.perSecond);
    this.#rooms.set(authority.value, room);
    return ok(room);
  }

  async seat(campaign: Id, key: string): Promise<Result<Seated>> {
    const room = await this.open(campaign, key);
    if (!room.ok) return room;
    const seat = room.value.seatOf(key);
    return seat ? ok({ room: room.value, seat }) : wrongKey();
  }
}
