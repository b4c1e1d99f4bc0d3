import { mkdirSync } from "node:fs";
import { join, sep } from "node:path";
import fastifyStatic from "@fastify/static";
import fastifyWebsocket from "@fastify/websocket";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { LIMITS } from "../campaign/limits.ts";
import { Shelf } from "../campaign/shelf.ts";
import { CONTENT_POLICY } from "../client/content-policy.ts";
import { writeLink } from "../client/link.ts";
import type { Doors } from "../client/protocol.ts";
import { secureRandom } from "../dice/random.ts";
import { type Failure, ok, type Result, refuse, unreadable } from "../rules/problem.ts";
import { answer, failureFrom } from "./answer.ts";
import { isDiskTrouble, openDatabase } from "./database.ts";
import { webhooksIn } from "./discord/channel.ts";
import { invitationRoutes } from "./invitation-routes.ts";
import { Keys, ownerKeyIn } from "./keys.ts";
import { Network } from "./network.ts";
import { Rooms } from "./rooms.ts";
import { shelfRoutes } from "./shelf-routes.ts";
import { sqliteStore } from "./sqlite-store.ts";
import { tableRoutes } from "./table-routes.ts";

export interface ServerOptions {
  /** The folder for the database and the owner's key. */
  readonly data: string;
  /** The folder of the built page. */
  readonly pages: string;
  readonly port: number;
  readonly lan: boolean;
  /** Where a reverse proxy shows this server. It ends in a slash. */
  readonly publicUrl?: URL;
  /** Commands a second from one seat. */
  readonly rate: number;
}

export interface RunningServer extends Pick<Doors, "addresses" | "reach"> {
  /** The owner's link, on loopback. */
  readonly link: string;
  readonly port: number;
  close(): Promise<void>;
}

const HEADERS = {
  "content-security-policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export async function startServer({
  data,
  pages,
  port,
  lan,
  publicUrl,
  rate,
}: ServerOptions): Promise<Result<RunningServer>> {
  mkdirSync(data, { recursive: true, mode: 0o700 });
  const db = openDatabase(join(data, "setpiece.db"));
  if (!db.ok) return db;
  const key = ownerKeyIn(join(data, "owner.key"));
  const keys = new Keys(db.value, key);
  const shelf = new Shelf({ store: sqliteStore(db.value), random: secureRandom(), now: Date.now });
  const rooms = new Rooms(shelf, { keys, webhooks: webhooksIn(db.value), rate });

  const app = Fastify({
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: 300_000,
    forceCloseConnections: true,
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
  });
  const network = new Network(app.server, db.value, publicUrl);
  await app.register(fastifyWebsocket, { options: { maxPayload: LIMITS.messageBytes }, errorHandler: () => undefined });
  guard(app, network);
  await app.register(fastifyStatic, {
    root: pages,
    preCompressed: true,
    cacheControl: false,
    // The name of each asset holds a hash of what is in it.
    setHeaders: (reply, path) =>
      reply.header(
        "cache-control",
        path.startsWith(join(pages, "assets") + sep) ? "public, max-age=31536000, immutable" : "no-cache",
      ),
  });
  shelfRoutes(app, shelf, keys, rooms);
  for (const routes of [tableRoutes, invitationRoutes]) routes(app, { shelf, keys, rooms, network });
  await app.ready();
  await network.listen(port, lan);

  return ok({
    ...network.doors,
    link: writeLink({ address: network.localAddress, kind: "key", key }),
    port: network.port,
    async close() {
      for (const socket of app.websocketServer.clients) socket.terminate();
      app.server.close();
      app.server.closeAllConnections();
      await app.close();
      try {
        // Leaves the whole database in its one file, for whoever copies it.
        db.value.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch (error) {
        // On a full disk the journal stays, and the next start reads it.
        if (!isDiskTrouble(error)) throw error;
      }
      db.value.close();
    },
  });
}

/** Routes check their input with Zod, so Fastify need not spend a fifth of the start on loading its own compilers. */
function noSchemas(): never {
  throw new Error("No route has a JSON Schema.");
}

function guard(app: FastifyInstance, network: Network): void {
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    if (network.admits(request.headers)) return;
    return answer(
      reply,
      refuse("foreign", "This server does not answer to that name or site. See --lan and --public-url."),
    );
  });
  app.setNotFoundHandler((_request, reply) =>
    answer(reply, unreadable("not-found", "There is nothing at this address.")),
  );
  app.setErrorHandler((error: FastifyError, request, reply) =>
    answer(reply, requestFailure(error, request.routeOptions.bodyLimit)),
  );
}

function requestFailure(error: FastifyError, limit: number): Failure {
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    return unreadable(
      "too-big",
      `That is over the limit of ${limit >= 1e6 ? `${limit / 1e6} MB` : `${limit / 1000} kB`}.`,
    );
  }
  return statusCode < 500
    ? unreadable("malformed", `The request cannot be read: ${error.message}`)
    : failureFrom(error);
}
