import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { newId } from "../campaign/ids.ts";
import { GM } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { ok, type Result, unreadable } from "../rules/problem.ts";
import { check, line } from "../rules/schema.ts";
import { answer, keyOf } from "./answer.ts";
import { INVITATION } from "./keys.ts";
import type { Room } from "./room.ts";
import type { AtTable, Parts } from "./table-routes.ts";

/** What somebody can do who holds an invitation and no seat yet. */
export function invitationRoutes(app: FastifyInstance, { keys, rooms }: Parts): void {
  const path = "/api/tables/:campaign/invitation";

  async function invited(campaign: Id, key: string): Promise<Result<Room>> {
    const room = keys.holderOf(key, campaign) === INVITATION ? await rooms.open(campaign, key) : undefined;
    if (!room?.ok || room.value.authority.campaign.settings.deleted) {
      return unreadable("wrong-key", "This invitation is closed. Ask the game master for a new one.");
    }
    const rate = room.value.rateOf(INVITATION);
    return rate.take() ? room : rate.refusal;
  }

  app.get<AtTable>(path, async (request, reply) => {
    const room = await invited(request.params.campaign, keyOf(request));
    if (!room.ok) return answer(reply, room);
    const { name, game } = room.value.authority.campaign.settings;
    return answer(reply, ok({ name, game }));
  });

  const joining = z.strictObject({ name: line(60) });
  app.post<AtTable>(path, async (request, reply) => {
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
