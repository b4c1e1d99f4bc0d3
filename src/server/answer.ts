import type { FastifyReply, FastifyRequest } from "fastify";
import { type Failure, type Result, refuse } from "../rules/problem.ts";
import { isDiskTrouble, troubleWith } from "./database.ts";
import { StoreError } from "./sqlite-store.ts";

const STATUSES: Readonly<Record<string, number>> = {
  "wrong-key": 401,
  "not-allowed": 403,
  foreign: 403,
  "no-campaign": 404,
  "not-found": 404,
  "too-big": 413,
  "too-fast": 429,
  bug: 500,
  "not-saved": 507,
};

/** Every answer is a `Result` in JSON, or a file. */
export async function answer(reply: FastifyReply, result: Result<unknown>): Promise<FastifyReply> {
  reply.header("cache-control", "no-store");
  if (!result.ok) reply.code(STATUSES[result.problems[0]?.code ?? ""] ?? (result.fault === "rules" ? 409 : 400));
  if (!result.ok || !(result.value instanceof Blob)) return reply.send(result);
  return reply.type(result.value.type).send(Buffer.from(await result.value.arrayBuffer()));
}

export function keyOf(request: FastifyRequest): string {
  return request.headers.authorization?.replace(/^Bearer /i, "") ?? "";
}

/** A bug's details go to the server's terminal alone, since they might name something hidden. */
export function failureFrom(error: unknown): Failure {
  if (error instanceof StoreError) return refuse("not-saved", `That was not saved. ${error.message}`);
  if (isDiskTrouble(error)) return refuse("not-saved", `That was not saved. ${troubleWith(error, "on the server")}`);
  console.error(error);
  return refuse("bug", "Something went wrong in the server. Its terminal has the details.");
}
