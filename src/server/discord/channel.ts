import type { Authority } from "../../campaign/authority.ts";
import type { Entry } from "../../campaign/entry.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { ONLOOKER } from "../../campaign/view.ts";
import type { DiscordStatus } from "../../client/protocol.ts";
import type { Id } from "../../rules/character.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { type Db, rowsOf } from "../database.ts";
import { Courier } from "./courier.ts";
import { lineOf, plain } from "./lines.ts";
import { post, type Receipt, readWebhook } from "./webhook.ts";

/** Webhooks by campaign. Like keys, they are kept apart from the campaigns, so that no view or backup can hold one. */
export function webhooksIn(db: Db) {
  const sql = {
    get: db.prepare("SELECT address, trouble FROM webhooks WHERE campaign = ?"),
    set: db.prepare("INSERT OR REPLACE INTO webhooks VALUES (?, ?, ?)"),
  };
  return {
    /** Either may be empty. `trouble` says why there is no longer an address. */
    of: (campaign: Id): string[] => rowsOf(sql.get, [campaign])[0] ?? [],
    keep: (campaign: Id, address: string, trouble = ""): void => void sql.set.run([campaign, address, trouble]),
  };
}

export type Webhooks = ReturnType<typeof webhooksIn>;

/** A campaign's Discord channel. It follows the table from an onlooker's seat, so it is never told a secret. */
export class Channel {
  #stop: (() => void) | undefined;
  #trouble: string | undefined;

  constructor(
    private readonly authority: Authority,
    private readonly webhooks: Webhooks,
  ) {
    const [address, trouble] = webhooks.of(authority.id);
    this.#trouble = trouble || undefined;
    if (address) this.#start(address);
  }

  get status(): DiscordStatus {
    return { connected: this.#stop !== undefined, trouble: this.#trouble };
  }

  /** Keeps the address only if a greeting gets through. */
  async connect(pasted: string): Promise<Result<DiscordStatus>> {
    const address = readWebhook(pasted);
    if (!address.ok) return address;
    const name = plain(this.authority.campaign.settings.name, 200);
    const { trouble, pauseMs } = await post(address.value, `Public rolls from **${name}** will appear here.`);
    if (trouble) return refuse("discord", trouble, ["address"]);
    this.webhooks.keep(this.authority.id, address.value);
    this.#end();
    this.#start(address.value, pauseMs);
    return ok(this.status);
  }

  disconnect(): DiscordStatus {
    this.webhooks.keep(this.authority.id, "");
    this.#end();
    return this.status;
  }

  #start(address: string, pauseMs?: number): void {
    const courier = new Courier(address, (receipt) => this.#heed(receipt), pauseMs);
    const posted: Id[] = [];
    function tell(entry: Entry): void {
      if (!entry.thrown && !posted.includes(entry.undoes ?? "")) return;
      if (posted.push(entry.id) > LIMITS.log) posted.shift();
      courier.add(lineOf(entry));
    }
    const following = this.authority.follow(ONLOOKER, ({ entries }) => entries.forEach(tell));
    this.#stop = () => {
      following.stop();
      courier.stop();
    };
  }

  #heed({ fate, trouble }: Receipt): void {
    if (fate === "gone") {
      this.#end();
      try {
        this.webhooks.keep(this.authority.id, "", trouble);
      } catch (error) {
        // On a full disk the address is tried once more after the next start, which is no reason to stop the server.
        console.error(error);
      }
    }
    this.#trouble = trouble;
  }

  #end(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#trouble = undefined;
  }
}
