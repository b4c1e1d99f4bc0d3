import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { LIMITS } from "../campaign/limits.ts";
import type { Shelf } from "../campaign/shelf.ts";
import { campaignOf } from "../client/link.ts";
import { ok, type Result, refuse, unreadable } from "../rules/problem.ts";
import { check, id, line, type Schema } from "../rules/schema.ts";
import { answer, keyOf } from "./answer.ts";
import type { Keys } from "./keys.ts";
import { wrongKey } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** What the owner does to whole campaigns. */
export function shelfRoutes(app: FastifyInstance, shelf: Shelf, keys: Keys, rooms: Rooms): void {
  function route<T>(
    path: string,
    schema: Schema<T>,
    act: (input: T) => Promise<Result<unknown>>,
    bodyLimit: number = LIMITS.messageBytes,
  ): void {
    app.post(`/api/${path}`, {
      bodyLimit,
      // Before the body is read, so that a stranger cannot make the server hold a large one.
      async onRequest(request, reply) {
        const key = keyOf(request);
        if (keys.isOwner(key)) return;
        const isSeat = keys.holderOf(key, campaignOf(key) ?? "");
        return answer(reply, isSeat ? refuse("not-allowed", "Only the owner of this server can do that.") : wrongKey());
      },
      async handler(request, reply) {
        const input = check(schema, request.body);
        return answer(reply, input.ok ? await act(input.value) : input);
      },
    });
  }

  app.get("/api/shelf", async (request, reply) => {
    const key = keyOf(request);
    if (keys.isOwner(key)) return answer(reply, ok(await shelf.list()));
    const campaign = campaignOf(key) ?? "";
    const seated = await rooms.seat(campaign, key);
    if (!seated.ok) return answer(reply, seated);
    const { room, seat } = seated.value;
    return answer(reply, await room.inTurn(seat.id, async () => ok([await shelf.describe(campaign, seat)])));
  });

  const rules = { game: line(), rules: z.optional(line()) };
  const place = z.strictObject({ campaign: id(), character: id() });
  const dossier = z.strictObject({ choices: z.record(line(), z.unknown()), history: z.optional(z.unknown()) });
  route("found", z.strictObject({ ...rules, name: line() }), (input) => shelf.found(input));
  route("create", z.strictObject({ ...rules, finish: z.boolean() }), (input) => shelf.create(input));
  route("move", z.strictObject({ from: place, campaign: id() }), ({ from, campaign }) => shelf.move(from, campaign));
  route("shelve", z.strictObject({ campaign: id(), deleted: z.boolean() }), (input) =>
    shelf.setDeleted(input.campaign, input.deleted),
  );
  route(
    "import",
    z.strictObject({ dossier, campaign: z.optional(id()) }),
    (input) => shelf.import(input.dossier, input.campaign),
    // A file at the limit grows a little as JSON.
    LIMITS.characterBytes * 2,
  );
  app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_request, body, done) =>
    done(null, body),
  );
  route(
    "restore",
    z.unknown(),
    async (body) =>
      body instanceof Buffer
        ? shelf.restore(new Blob([body]))
        : unreadable("not-a-backup", "Send the backup's bytes as application/octet-stream."),
    LIMITS.backupBytes,
  );
}
