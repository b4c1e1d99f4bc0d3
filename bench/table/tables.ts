import { once } from "node:events";
import { io } from "socket.io-client";
import { WebSocket } from "ws";
import { newId } from "../../src/campaign/ids.ts";
import { doors } from "../../src/client/doors.ts";
import { readLink } from "../../src/client/link.ts";
import type { Message } from "../../src/client/protocol.ts";
import { remoteHost } from "../../src/client/remote-host.ts";
import { sure } from "../../test/results.ts";

export const SEATS = 5;

/** Five sockets. Each side parses what it is sent and does no more, so that the servers are what is measured. */
export interface Table {
  /** One seat makes a move. */
  move(seat: number): void;
  close(): void;
}

/** `heard` is called each time that a move reaches a seat. */
export type Sit = (link: string, heard: () => void) => Promise<Table>;

/** Five players, each with an agent of their own, who rolls a skill by the whole of the rules. */
export const sitAtSetpiece: Sit = async (link, heard) => {
  const owner = readLink(link);
  if (!owner) throw new Error("The server gave no link.");
  const host = remoteHost(owner, { WebSocket });
  const campaign = sure(await host.found({ game: "bond", name: "Benchmark" }));
  const gm = sure(await host.connect(campaign));
  const places = Array.from({ length: SEATS }, (_, place) => place);
  const arrivals = places.flatMap((place) => [
    gm.send({ type: "seat", name: `Player ${place}` }, { id: `seat${place}` }),
    gm.send({ type: "create", finish: true }, { id: `agent${place}` }),
    gm.send({ type: "assign", character: `agent${place}`, seat: `seat${place}` }),
  ]);
  (await Promise.all(arrivals)).forEach(sure);
  gm.close();
  const { keys } = sure(await doors(owner, campaign));

  async function sit(place: number): Promise<WebSocket> {
    const socket = new WebSocket(`${owner?.address.replace("http", "ws")}api/tables/${campaign}/socket`);
    await once(socket, "open");
    socket.send(JSON.stringify({ key: keys[`seat${place}`] }));
    await once(socket, "message");
    return socket.on("message", (frame) => {
      const messages: Message[] = JSON.parse(String(frame));
      for (const message of messages) {
        if (message.type === "reply") sure(message.result);
        if (message.type === "update") message.entries.forEach(heard);
      }
    });
  }
  const sockets = await Promise.all(places.map(sit));
  return {
    move(seat) {
      const command = { type: "task", character: `agent${seat}`, skill: "Driving" };
      sockets[seat]?.send(JSON.stringify({ id: newId(Date.now()), command }));
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
};

let matches = 0;

/** The messages are those of boardgame.io's own `SocketIOTransport`. */
export const sitAtBoardgame: Sit = async (link, heard) => {
  const match = `match${matches++}`;
  let state = 0;
  const sockets: ReturnType<typeof io>[] = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const socket = io(`${link}agents`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", match, String(seat), undefined, SEATS);
    await new Promise((synced) => socket.once("sync", synced));
    socket.on("update", (_match, { _stateID }) => {
      state = _stateID;
      heard();
    });
    sockets.push(socket);
  }
  return {
    move(seat) {
      const playerID = String(seat);
      const action = { type: "MAKE_MOVE", payload: { type: "task", args: ["Driving"], playerID } };
      sockets[seat]?.emit("update", action, state, match, playerID);
    },
    close() {
      for (const socket of sockets) socket.close();
    },
  };
};
