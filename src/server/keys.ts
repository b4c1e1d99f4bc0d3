import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { campaignOf } from "../client/link.ts";
import type { Id } from "../rules/character.ts";
import { type Db, rowsOf } from "./database.ts";

/** The holder of a campaign's invitation. No seat can have this id. */
export const INVITATION = "*";

function newSecret(): string {
  return randomBytes(18).toString("base64url");
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** The owner's key lasts from one start to the next. Deleting its file makes a new one. */
export function ownerKeyIn(file: string): string {
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (/^[\w-]{24,}$/.test(kept)) return kept;
  const key = newSecret();
  writeFileSync(file, `${key}\n`, { mode: 0o600, flush: true });
  return key;
}

/** Every key to a server. They are kept apart from the campaigns, so that no view or backup can hold one. */
export class Keys {
  readonly #sql;

  constructor(
    db: Db,
    private readonly owner: string,
  ) {
    this.#sql = {
      all: db.prepare("SELECT holder, secret FROM passes WHERE campaign = ?"),
      set: db.prepare("INSERT OR REPLACE INTO passes VALUES (?, ?, ?)"),
      drop: db.prepare("DELETE FROM passes WHERE campaign = ? AND holder = ?"),
    };
  }

  isOwner(key: string): boolean {
    return timingSafeEqual(digest(key), digest(this.owner));
  }

  /** The seat that a key opens at a campaign, or `INVITATION`. */
  holderOf(key: string, campaign: Id): Id | undefined {
    if (campaignOf(key) !== campaign) return undefined;
    const given = digest(key);
    return [...this.of(campaign)].find(([, known]) => timingSafeEqual(given, digest(known)))?.[0];
  }

  /** A campaign's keys, by holder. */
  of(campaign: Id): Map<Id, string> {
    return new Map(rowsOf(this.#sql.all, [campaign]).map(([holder = "", secret]) => [holder, `${campaign}.${secret}`]));
  }

  /** Makes a new key, and the holder's old one stops working. */
  issue(campaign: Id, holder: Id): string {
    const secret = newSecret();
    this.#sql.set.run([campaign, holder, secret]);
    return `${campaign}.${secret}`;
  }

  revoke(campaign: Id, holder: Id): void {
    this.#sql.drop.run([campaign, holder]);
  }
}
