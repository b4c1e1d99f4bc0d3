import { once } from "node:events";
import type { IncomingHttpHeaders, Server } from "node:http";
import { hostname, networkInterfaces } from "node:os";
import type { Doors } from "../client/protocol.ts";
import { type Db, firstValue } from "./database.ts";

const LOOPBACK = "127.0.0.1";
const EVERYWHERE = "0.0.0.0";

/** Where the server listens, and the names that it answers to. */
export class Network {
  #port = 0;
  #isOpen = false;

  constructor(
    private readonly server: Server,
    private readonly db: Db,
    private readonly publicUrl?: URL,
  ) {}

  get port(): number {
    return this.#port;
  }

  get localAddress(): string {
    return `http://${LOOPBACK}:${this.#port}/`;
  }

  /** A busy port gives way to the next ones first, so that links are likely to last from one start to the next. */
  async listen(port: number, lan: boolean): Promise<void> {
    this.#isOpen = lan || firstValue(this.db.prepare("SELECT 1 FROM switches WHERE name = 'network'")) === 1;
    const next = port === 0 ? [] : Array.from({ length: 10 }, (_, step) => port + step).filter((one) => one < 65_536);
    for (const wanted of [...next, 0]) {
      try {
        return await this.#bind(wanted);
      } catch (error) {
        if (wanted === 0 || !(error instanceof Error && "code" in error && error.code === "EADDRINUSE")) throw error;
      }
    }
  }

  /** Opens the server to the local network, or shuts it again. The choice lasts, so phones rejoin after a restart. */
  async setOpen(isOpen: boolean): Promise<void> {
    if (isOpen !== this.#isOpen) {
      // Connections that are open now carry on.
      this.server.close();
      this.#isOpen = isOpen;
      await this.#bind(this.#port).catch(async (error) => {
        this.#isOpen = !isOpen;
        await this.#bind(this.#port);
        throw error;
      });
    }
    this.db.exec(
      isOpen ? "INSERT OR IGNORE INTO switches VALUES ('network')" : "DELETE FROM switches WHERE name = 'network'",
    );
  }

  get doors(): Pick<Doors, "addresses" | "reach"> {
    const local = this.#isOpen ? lanAddresses().map((address) => `http://${address}:${this.#port}/`) : [];
    if (this.publicUrl) return { reach: "public", addresses: [this.publicUrl.href, ...local] };
    return { reach: this.#isOpen ? "network" : "loopback", addresses: local };
  }

  /** A page from another site, or a name that only points here, must not be able to use a visitor's browser. */
  admits({ host = "", origin }: IncomingHttpHeaders): boolean {
    const name = host.toLowerCase().replace(/:\d+$/, "");
    const isOurs =
      [LOOPBACK, "localhost", "[::1]", this.publicUrl?.hostname].includes(name) ||
      (this.#isOpen &&
        [...lanAddresses(), hostname().toLowerCase(), `${hostname().toLowerCase()}.local`].includes(name));
    return (
      isOurs && (origin === undefined || origin === `http://${host.toLowerCase()}` || origin === this.publicUrl?.origin)
    );
  }

  async #bind(port: number): Promise<void> {
    // The system's default backlog is too short for a thousand tables coming back at once.
    this.server.listen({ port, host: this.#isOpen ? EVERYWHERE : LOOPBACK, backlog: 4096 });
    await once(this.server, "listening");
    const address = this.server.address();
    this.#port = typeof address === "object" && address ? address.port : port;
  }
}

/** Home networks first: the others are more often a VPN or a container's bridge. */
function lanAddresses(): string[] {
  const rank = (address: string): number => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((first, second) => rank(first) - rank(second));
}
