import type { Envelope } from "../../campaign/action.ts";
import type { Connection } from "../../client/host.ts";
import type { Id } from "../../rules/character.ts";
import { showProblems } from "../parts/notices.tsx";

/** Keeps unanswered commands across a reload, as when a phone discards a sleeping tab. Their ids make each act once. */
export function carryOver(connection: Connection, campaign: Id): Connection {
  const name = `setpiece.pending.${campaign}.${connection.table.seat.id}`;
  const earlier: Envelope[] = JSON.parse(sessionStorage.getItem(name) ?? "[]");
  connection.subscribe(({ pending }) => sessionStorage.setItem(name, JSON.stringify(pending)));
  for (const { command, ...rest } of earlier)
    connection.send(command, rest).then((sent) => sent.ok || showProblems(sent));
  return connection;
}
