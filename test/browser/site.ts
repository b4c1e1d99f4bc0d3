import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";

/** Serves a folder under a sub-path on loopback, as any static host would. */
export async function staticHost(root: string) {
  const host = fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: resolve(root), prefix: "/some/where/" });
  const origin = await host.listen({ host: "127.0.0.1", port: 0 });
  return { link: `${origin}/some/where/`, close: () => host.close() };
}
