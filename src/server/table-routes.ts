import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { thingKeySchema } from "../campaign/action-schema.ts";
import { notYours } from "../campaign/decide.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { Shelf } from "../campaign/shelf.ts";
import type { DiscordChange, DoorChange, Doors } from "../client/protocol.ts";
import { GM } from "../rules/campaign.ts";
import { ok, type Result, refuse } from "../rules/problem.ts";
import { check, id, line, type Schema, whole } from "../rules/schema.ts";
import { answer, keyOf } from "./answer.ts";
import { INVITATION, type Keys } from "./keys.ts";
import type { Network } from "./network.ts";
import type { Room } from "./room.ts";
import type { Rooms, Seated } from "./rooms.ts";
import { serveSocket } from "./socket.ts";

export interface Parts {
  readonly shelf: Shelf;
  readonly keys: Keys;
  readonly rooms: Rooms;
  readonly network: Network;
}

export type AtTable = { Params: { campaign: string } };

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
      const { room, seat } = seated.value;
      const served = room.inTurn(seat.id, async () => {
        const input = check(schema, request.body);
        return input.ok ? act(seated.value, input.value, keyOf(request)) : input;
      });
      return answer(reply, await served);
    });
  }

  app.get<AtTable>(`${root}/socket`, { websocket: true }, (socket, { params }) =>
    serveSocket(socket, params.campaign, rooms),
  );

  const query = z.strictObject({
    about: z.optional(thingKeySchema()),
    before: z.optional(id()),
    limit: whole(1, LIMITS.historyPage),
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

  const discordChange: Schema<DiscordChange> = z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("connect"), address: line(500) }),
    z.strictObject({ type: z.literal("disconnect") }),
  ]);
  route("discord", z.strictObject({ change: z.optional(discordChange) }), async ({ room, seat }, { change }) => {
    if (seat.role !== "gm") return notYours();
    if (change?.type === "connect") return room.discord.connect(change.address);
    return ok(change ? room.discord.disconnect() : room.discord.status);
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
}
