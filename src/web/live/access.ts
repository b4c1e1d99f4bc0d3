import type { Connection, Host } from "../../client/host.ts";
import { type Access, campaignOf, readLink } from "../../client/link.ts";
import { remoteHost } from "../../client/remote-host.ts";
import type { Id } from "../../rules/character.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { go, hrefOf } from "../address.ts";
import { carryOver } from "./carry-over.ts";

const OWNER = "setpiece.key";
const SEAT = "setpiece.seat.";
/**
 * Set in a tab that a seat's link or an invitation opened, so that the owner can keep a television's tab beside
 * their own. It holds the invitation, if it was one.
 */
const GUEST = "setpiece.guest";

const NO_KEY = unreadable(
  "no-key",
  "Open the link that Setpiece printed when it started, or ask your game master for one.",
);

/** Whether this page holds seats at tables, rather than the owner's key. */
export function isGuest(): boolean {
  return GUEST in sessionStorage || (!(OWNER in localStorage) && seatKeys().length > 0);
}

function seatKeys(): string[] {
  return Object.entries(localStorage).flatMap(([name, key]) => (name.startsWith(SEAT) ? [key] : []));
}

function accessWith(key: string | null): Access {
  return { address: new URL(".", location.href).href, key: key ?? "" };
}

/** This page's way in to a campaign. */
export function accessTo(campaign: Id): Access {
  if (!isGuest()) return accessWith(localStorage.getItem(OWNER));
  return accessWith(sessionStorage.getItem(SEAT + campaign) ?? localStorage.getItem(SEAT + campaign));
}

export function keepSeat(campaign: Id, key: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(SEAT + campaign, key);
}

/** Takes any key out of the address, where it could be seen or shared by mistake, and remembers it. */
function takeLink(): void {
  const link = readLink(location.href);
  if (!link) return;
  const campaign = campaignOf(link.key);
  if (campaign === undefined) {
    localStorage.setItem(OWNER, link.key);
    sessionStorage.removeItem(GUEST);
  } else {
    sessionStorage.setItem(GUEST, link.kind === "join" ? link.key : "");
    if (link.kind !== "join") sessionStorage.setItem(SEAT + campaign, link.key);
  }
  go(campaign === undefined ? hrefOf() : hrefOf(campaign, "table"), { replace: true });
}

/** Somebody who scans the invitation again gets their old seat back, and only a newcomer is asked for a name. */
async function connect(campaign: Id): Promise<Result<Connection>> {
  const access = accessTo(campaign);
  const connection = access.key ? await remoteHost(access).connect(campaign) : NO_KEY;
  if (connection.ok) {
    // Neither a dead link nor a television's takes the place of the seat that this device remembers.
    const isSpare = connection.value.table.seat.role === "screen" && SEAT + campaign in localStorage;
    if (isGuest() && !isSpare) keepSeat(campaign, access.key);
    return ok(carryOver(connection.value, campaign));
  }
  const invitation = sessionStorage.getItem(GUEST) ?? "";
  if (campaignOf(invitation) !== campaign || connection.problems[0]?.code === "unreachable") return connection;
  const key = await (await import("./join.tsx")).join(accessWith(invitation));
  if (!key.ok) return key;
  keepSeat(campaign, key.value);
  sessionStorage.setItem(GUEST, "");
  return connect(campaign);
}

/** The server that sent this page, as far as the page's keys open it. */
export function pageHost(): Host {
  takeLink();
  addEventListener("hashchange", () => readLink(location.href) && location.reload());
  const host = remoteHost(accessWith(isGuest() ? (seatKeys()[0] ?? null) : localStorage.getItem(OWNER)));
  return {
    ...host,
    async shelf() {
      if (!isGuest()) return OWNER in localStorage ? host.shelf() : NO_KEY;
      const shelves = await Promise.all(seatKeys().map((key) => remoteHost(accessWith(key)).shelf()));
      if (!shelves.some((shelf) => shelf.ok)) return shelves[0] ?? NO_KEY;
      return ok(shelves.flatMap((shelf) => (shelf.ok ? shelf.value : [])));
    },
    backup: (campaign) => remoteHost(accessTo(campaign)).backup(campaign),
    connect,
  };
}
