import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { Connection, Host, Table } from "../../src/client/host.ts";
import { type Access, readLink } from "../../src/client/link.ts";
import { remoteHost } from "../../src/client/remote-host.ts";
import { folderWith } from "../cli/run.ts";
import { type Launched, launchServer, type Serving } from "./launch.ts";

export interface Served extends Launched {
  readonly data: string;
  readonly access: Access;
  readonly host: Host;
}

/** Runs the built server until the test ends. */
export async function serve({ data = folderWith(), ...serving }: Partial<Serving> = {}): Promise<Served> {
  const server = await launchServer({ data, ...serving });
  onTestFinished(() => server.stop());
  const access = readLink(server.link);
  if (!access) throw new Error(`The server's link cannot be read: ${server.link}`);
  return { ...server, data, access, host: hostAt(access) };
}

/** A host whose connections close when the test ends. */
export function hostAt(access: Access): Host {
  const host = remoteHost(access, { WebSocket });
  return {
    ...host,
    async connect(campaign) {
      const connection = await host.connect(campaign);
      if (connection.ok) onTestFinished(() => connection.value.close());
      return connection;
    },
  };
}

/** Waits for a connection's table to come to a state. */
export function until(connection: Connection, isSo: (table: Table) => unknown): Promise<void> {
  return new Promise((resolve) => {
    if (isSo(connection.table)) return resolve();
    const stop = connection.subscribe((table) => {
      if (!isSo(table)) return;
      stop();
      resolve();
    });
  });
}
