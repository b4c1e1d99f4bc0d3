import type { Authority } from "../campaign/authority.ts";
import type { Shelf } from "../campaign/shelf.ts";
import type { Seat } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { ok, type Result } from "../rules/problem.ts";
import { type House, Room, wrongKey } from "./room.ts";

/** A seat in its room. */
export interface Seated {
  readonly room: Room;
  readonly seat: Seat;
}

export class Rooms {
  readonly #rooms = new WeakMap<Authority, Room>();

  constructor(
    private readonly shelf: Shelf,
    private readonly house: House,
  ) {}

  /** Without a key to it, nobody learns whether a campaign exists. */
  async open(campaign: Id, key: string): Promise<Result<Room>> {
    const { keys } = this.house;
    if (!keys.isOwner(key) && !keys.holderOf(key, campaign)) return wrongKey();
    const authority = await this.shelf.open(campaign);
    if (!authority.ok) return authority;
    const room = this.#rooms.get(authority.value) ?? new Room(authority.value, this.house);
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
