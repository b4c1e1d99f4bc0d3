import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { doors } from "../../src/client/doors.ts";
import type { Access } from "../../src/client/link.ts";
import { sure } from "../results.ts";
import { hostAt, type Served } from "./serve.ts";

/** A campaign with the game master connected, and a seat for Ann, who plays the character `a`. */
export async function tableAt(server: Pick<Served, "host" | "access">, game = "bond") {
  const campaign = sure(await server.host.found({ game, name: "Fridays" }));
  const gm = sure(await server.host.connect(campaign));
  sure(await gm.send({ type: "seat", name: "Ann" }, { id: "ann" }));
  sure(await gm.send({ type: "create", finish: true, choices: { name: "Nadia" } }, { id: "a" }));
  sure(await gm.send({ type: "assign", character: "a", seat: "ann" }));
  const { keys } = sure(await doors(server.access, campaign));
  const accessOf = (seat: string): Access => ({ address: server.access.address, key: keys[seat] });
  return { campaign, gm, accessOf, sit: async (seat = "ann") => sure(await hostAt(accessOf(seat)).connect(campaign)) };
}

/** A socket with no client's manners. It keeps all that it is sent. */
export async function rawSocket({ address, key }: Access, campaign: string, options = {}) {
  const socket = new WebSocket(`${address.replace("http", "ws")}api/tables/${campaign}/socket`, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (frame) => heard.push(...JSON.parse(String(frame))));
  socket.setMaxListeners(0);
  socket.on("error", () => undefined);
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.send(JSON.stringify({ key }));
  await Promise.race([once(socket, "message"), closed]);
  return {
    socket,
    heard,
    closed,
    /** The first such message, or nothing if the socket closes first. */
    async hear(isWanted) {
      while (!heard.some(isWanted) && socket.readyState !== socket.CLOSED) {
        await new Promise((resolve) => socket.once("message", resolve) && closed.then(resolve));
      }
      return heard.find(isWanted);
    },
  };
}
