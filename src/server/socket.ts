import type { RawData, WebSocket } from "ws";
import type { Envelope } from "../campaign/action.ts";
import { envelopeSchema } from "../campaign/action-schema.ts";
import { LIMITS } from "../campaign/limits.ts";
import { parsed } from "../campaign/snapshot.ts";
import { HEARTBEAT_MS, type Message } from "../client/protocol.ts";
import type { Id } from "../rules/character.ts";
import { valueAt } from "../rules/data.ts";
import { type Failure, type Result, unreadable } from "../rules/problem.ts";
import { check } from "../rules/schema.ts";
import { failureFrom } from "./answer.ts";
import { Outbox } from "./outbox.ts";
import { Rate } from "./rate.ts";
import { type Guest, wrongKey } from "./room.ts";
import type { Rooms, Seated } from "./rooms.ts";

const GREETING_MS = 10_000;
/** Refusals a second that a socket may earn before it is closed. */
const PATIENCE = 500;
const POLICY_VIOLATION = 1008;

/** Serves one socket: a greeting with a key, and then commands. */
export function serveSocket(socket: WebSocket, campaign: Id, rooms: Rooms): void {
  const outbox = new Outbox(socket);
  const patience = new Rate(PATIENCE);
  let seated: Seated | undefined;
  let hasGreeted = false;
  let isAlive = true;
  let leave = (): void => undefined;
  let timer = setTimeout(() => socket.terminate(), GREETING_MS);

  function dismiss(failure: Failure): void {
    leave();
    outbox.add({ type: "refused", failure });
    outbox.flush();
    socket.close(POLICY_VIOLATION);
  }

  async function greet(key: unknown): Promise<void> {
    if (typeof key !== "string") return dismiss(wrongKey());
    const found = await rooms.seat(campaign, key);
    if (!found.ok) return dismiss(found);
    if (socket.readyState !== socket.OPEN) return;
    const { room, seat } = found.value;
    // Whatever happens while the log is being read waits its turn behind the welcome.
    let early: Message[] | undefined = [];
    const tell = (message: Message): void => void (early ? early.push(message) : outbox.add(message));
    const guest: Guest = { seat, key, tell, dismiss };
    const { view, stop } = room.authority.follow(seat, ({ patches, entries }) =>
      tell({ type: "update", patches, entries }),
    );
    leave = () => {
      stop();
      room.leave(guest);
    };
    room.enter(guest);
    const log = await room.authority.log(seat, { limit: LIMITS.log });
    if (socket.readyState !== socket.OPEN) return;
    outbox.add({ type: "welcome", seat, view, log });
    for (const message of early) outbox.add(message);
    early = undefined;
    seated = found.value;
    clearTimeout(timer);
    timer = setInterval(beat, HEARTBEAT_MS);
  }

  function beat(): void {
    if (!isAlive) socket.terminate();
    isAlive = false;
    socket.ping();
    // A page cannot see pings.
    outbox.flush();
  }

  async function obey({ room, seat }: Seated, data: unknown): Promise<void> {
    const id = valueAt(data, ["id"]);
    if (typeof id !== "string")
      return dismiss(unreadable("malformed", "A message must be JSON with an id and a command."));
    const rate = room.rateOf(seat.id);
    const envelope = rate.take() ? readEnvelope(data) : rate.refusal;
    if (!envelope.ok && !patience.take()) return socket.terminate();
    const result = envelope.ok ? await room.authority.send(seat, envelope.value).catch(failureFrom) : envelope;
    outbox.add({ type: "reply", id, result });
  }

  socket.on("message", (bytes: RawData) => {
    if (socket.readyState !== socket.OPEN) return;
    isAlive = true;
    const data = parsed(bytes.toString());
    if (seated) return void obey(seated, data);
    if (hasGreeted) return dismiss(unreadable("malformed", "Wait for the welcome before sending a command."));
    hasGreeted = true;
    greet(valueAt(data, ["key"])).catch((error) => dismiss(failureFrom(error)));
  });
  socket.on("pong", () => {
    isAlive = true;
  });
  socket.on("close", () => {
    clearTimeout(timer);
    leave();
  });
}

function readEnvelope(data: unknown): Result<Envelope> {
  if (isDeeper(data, LIMITS.messageDepth)) {
    return unreadable("too-deep", `A message can be nested at most ${LIMITS.messageDepth} deep.`);
  }
  return check(envelopeSchema(), data);
}

function isDeeper(data: unknown, depth: number): boolean {
  if (typeof data !== "object" || data === null) return false;
  return depth === 0 || Object.values(data).some((part) => isDeeper(part, depth - 1));
}
