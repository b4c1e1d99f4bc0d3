import type { Authority } from "../campaign/authority.ts";
import type { Message } from "../client/protocol.ts";
import { GM, type Seat } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { entryOf } from "../rules/names.ts";
import { type Failure, type Result, unreadable } from "../rules/problem.ts";
import { Channel, type Webhooks } from "./discord/channel.ts";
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

/** What every room of a server shares. */
export interface House {
  readonly keys: Keys;
  readonly webhooks: Webhooks;
  /** Commands a second from one seat. */
  readonly rate: number;
}

const SOCKETS_PER_SEAT = 20;
const MOST_REQUESTS = 100;

/** A campaign's live side: who is connected, and how fast each seat may send. */
export class Room {
  readonly discord: Channel;
  readonly #requests = new Map<Id, { last: Promise<unknown>; waiting: number }>();
  readonly #guests = new Set<Guest>();
  readonly #rates = new Map<Id, Rate>();

  constructor(
    readonly authority: Authority,
    private readonly house: House,
  ) {
    this.discord = new Channel(authority, house.webhooks);
    let { seats, settings } = authority.campaign;
    authority.follow(GM, () => {
      if (authority.campaign.seats === seats && authority.campaign.settings === settings) return;
      ({ seats, settings } = authority.campaign);
      this.checkKeys();
    });
  }

  /** A key opens a seat only while the seat is at the table, and the campaign on the shelf. */
  seatOf(key: string): Seat | undefined {
    if (this.house.keys.isOwner(key)) return GM;
    const { id, campaign } = this.authority;
    const holder = campaign.settings.deleted ? undefined : this.house.keys.holderOf(key, id);
    return holder === GM.id ? GM : entryOf(campaign.seats, holder ?? "");
  }

  /** Sends away whoever came with a key that no longer works. */
  checkKeys(): void {
    for (const guest of this.#guests) if (!this.seatOf(guest.key)) guest.dismiss(wrongKey());
  }

  rateOf(holder: Id): Rate {
    const rate = this.#rates.get(holder) ?? new Rate(this.house.rate);
    this.#rates.set(holder, rate);
    return rate;
  }

  /** A seat's requests are served one at a time, so that however many it makes, it takes one seat's share. */
  async inTurn<T>(seat: Id, serve: () => Promise<Result<T>>): Promise<Result<T>> {
    const rate = this.rateOf(seat);
    const queue = this.#requests.get(seat) ?? { last: Promise.resolve(), waiting: 0 };
    if (!rate.take() || queue.waiting >= MOST_REQUESTS) return rate.refusal;
    this.#requests.set(seat, queue);
    queue.waiting++;
    const served = queue.last.then(serve).finally(() => --queue.waiting === 0 && this.#requests.delete(seat));
    queue.last = served.catch(() => undefined);
    return served;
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
