import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { thingKeySchema } from "../campaign/action-schema.ts";
import { notYours } from "../campaign/decide.ts";
import { newId } from "../campaign/ids.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { Shelf } from "../campaign/shelf.ts";
import type { DoorChange, Doors } from "../client/protocol.ts";
import { GM } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { ok, type Result, refuse, unreadable } from "../rules/problem.ts";
import { check, id, line, type Schema, whole } from "../rules/schema.ts";
import { answer, keyOf } from "./answer.ts";
import { INVITATION, type Keys } from "./keys.ts";
import type { Network } from "./network.ts";
import type { Room, Rooms, Seated } from "./room.ts";
import { serveSocket } from "./socket.ts";

interface Parts {
  readonly shelf: Shelf;
  readonly keys: Keys;
  readonly rooms: Rooms;
  readonly network: Network;
}

type AtTable = { Params: { campaign: string } };

/** Every address here starts with its campaign's id, so that a proxy can share tables among several servers. */
export function tableRoutes(app: FastifyInstance, { shelf, keys, rooms, network }: Parts): void {
  const root = "/api/tables/:campaign";

  function route<T>(
    path: string,
    schema: Schema<T>,
    act: (seated: Seated, input: T, key: string) => Promise<Result<unknown>>,
  ): void {
    app.post<AtTable>(`${root}/${path}`, async (request, reply) => {
      const seated = await rooms.seat(request.params.campaign, keyOf(request));
      if (!seated.ok) return answer(reply, seated);
      const rate = seated.value.room.rateOf(seated.value.seat.id);
      const input = rate.take() ? check(schema, request.body) : rate.refusal;
      return answer(reply, input.ok ? await act(seated.value, input.value, keyOf(request)) : input);
    });
  }

  app.get<AtTable>(`${root}/socket`, { websocket: true }, (socket, { params }) =>
    serveSocket(socket, params.campaign, rooms),
  );

  const query = z.strictObject({
    about: z.optional(thingKeySchema()),
    before: z.optional(id()),
    limit: whole(1, Number.MAX_SAFE_INTEGER),
  });
  route("history", query, async ({ room, seat }, input) => ok(await room.authority.log(seat, input)));
  route("dossier", z.strictObject({ character: id() }), ({ room, seat }, input) =>
    room.authority.dossier(seat, input.character),
  );

  // The owner can back up even a campaign that is too damaged to open.
  app.post<AtTable>(`${root}/backup`, async (request, reply) => {
    const { campaign } = request.params;
    const seated = keys.isOwner(keyOf(request)) ? ok({ seat: GM }) : await rooms.seat(campaign, keyOf(request));
    if (!seated.ok) return answer(reply, seated);
    return answer(reply, seated.value.seat.role === "gm" ? await shelf.backup(campaign) : notYours());
  });

  const change: Schema<DoorChange> = z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("invitation"), open: z.boolean() }),
    z.strictObject({ type: z.literal("replace"), seat: id() }),
    z.strictObject({ type: z.literal("network"), open: z.boolean() }),
  ]);
  route(
    "doors",
    z.strictObject({ changes: z.array(change).check(z.maxLength(LIMITS.seats)) }),
    async ({ room, seat }, { changes }, key) => {
      if (seat.role !== "gm") return notYours();
      if (!keys.isOwner(key) && changes.some(({ type }) => type === "network")) {
        return refuse("not-allowed", "Only the owner of this server can open it to the network.");
      }
      for (const one of changes) await alter(room, one);
      return ok(doorsOf(room));
    },
  );

  async function alter(room: Room, one: DoorChange): Promise<void> {
    const { id: campaign } = room.authority;
    if (one.type === "network") await network.setOpen(one.open);
    else if (one.type === "replace") keys.revoke(campaign, one.seat);
    else if (!one.open) keys.revoke(campaign, INVITATION);
    else if (!keys.of(campaign).has(INVITATION)) keys.issue(campaign, INVITATION);
    room.checkKeys();
  }

  /** A seat with no key, as after a restore, is given one. */
  function doorsOf({
    authority: {
      id: campaign,
      campaign: { seats },
    },
  }: Room): Doors {
    const known = keys.of(campaign);
    const holders = [GM.id, ...Object.keys(seats)];
    const pairs = holders.map((holder) => [holder, known.get(holder) ?? keys.issue(campaign, holder)]);
    return { ...network.doors, invitation: known.get(INVITATION), keys: Object.fromEntries(pairs) };
  }

  async function invited(campaign: Id, key: string): Promise<Result<Room>> {
    const room = keys.holderOf(key, campaign) === INVITATION ? await rooms.open(campaign, key) : undefined;
    if (!room?.ok || room.value.authority.campaign.settings.deleted) {
      return unreadable("wrong-key", "This invitation is closed. Ask the game master for a new one.");
    }
    const rate = room.value.rateOf(INVITATION);
    return rate.take() ? room : rate.refusal;
  }

  app.get<AtTable>(`${root}/invitation`, async (request, reply) => {
    const room = await invited(request.params.campaign, keyOf(request));
    if (!room.ok) return answer(reply, room);
    const { name, game } = room.value.authority.campaign.settings;
    return answer(reply, ok({ name, game }));
  });

  const joining = z.strictObject({ name: line(60) });
  app.post<AtTable>(`${root}/invitation`, async (request, reply) => {
    const { campaign } = request.params;
    const room = await invited(campaign, keyOf(request));
    if (!room.ok) return answer(reply, room);
    const input = check(joining, request.body);
    if (!input.ok) return answer(reply, input);
    const seat = newId(Date.now());
    const seated = await room.value.authority.send(GM, { id: seat, command: { type: "seat", ...input.value } });
    // The game master's screen may have asked for the new seat's key already.
    return answer(reply, seated.ok ? ok(keys.of(campaign).get(seat) ?? keys.issue(campaign, seat)) : seated);
  });
}
