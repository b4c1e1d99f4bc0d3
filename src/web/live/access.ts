import type { Host } from "../../client/host.ts";
import { type Access, campaignOf, readLink } from "../../client/link.ts";
import { remoteHost } from "../../client/remote-host.ts";
import type { Id } from "../../rules/character.ts";
import { ok, unreadable } from "../../rules/problem.ts";
import { go, hrefOf } from "../address.ts";

const OWNER = "setpiece.key";
const SEAT = "setpiece.seat.";
/** Set in a tab that was opened by a seat's link, so that the owner can have a television's tab beside their own. */
const GUEST = "setpiece.guest";

/** Whether this page holds seats at tables, rather than the owner's key. */
export function isGuest(): boolean {
  return localStorage.getItem(OWNER) === null ? seatKeys().length > 0 || isInvited() : GUEST in sessionStorage;
}

function isInvited(): boolean {
  return GUEST in sessionStorage;
}

function seatKeys(): string[] {
  return Object.entries(localStorage).flatMap(([name, key]) => (name.startsWith(SEAT) ? [key] : []));
}

function keyFor(campaign: Id): string | null {
  return isGuest()
    ? (sessionStorage.getItem(SEAT + campaign) ?? localStorage.getItem(SEAT + campaign))
    : localStorage.getItem(OWNER);
}

function accessWith(key: string | null): Access {
  return { address: new URL(".", location.href).href, key: key ?? "" };
}

/** This page's way in to a campaign. */
export function accessTo(campaign: Id): Access {
  return accessWith(keyFor(campaign));
}

function keepSeat(campaign: Id, key: string): void {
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
    if (link.kind !== "join") keepSeat(campaign, link.key);
  }
  go(campaign === undefined ? hrefOf() : hrefOf(campaign, "table"), { replace: true });
}

/** The server that sent this page, as far as the page's keys open it. */
export function pageHost(): Host {
  takeLink();
  addEventListener("hashchange", () => readLink(location.href) && location.reload());
  const host = remoteHost(accessWith(isGuest() ? (seatKeys()[0] ?? null) : localStorage.getItem(OWNER)));
  const noKey = unreadable(
    "no-key",
    "Open the link that Setpiece printed when it started, or ask your game master for one.",
  );
  return {
    ...host,
    async shelf() {
      if (!isGuest()) return OWNER in localStorage ? host.shelf() : noKey;
      const shelves = await Promise.all(seatKeys().map((key) => remoteHost(accessWith(key)).shelf()));
      if (!shelves.some((shelf) => shelf.ok)) return shelves[0] ?? noKey;
      return ok(shelves.flatMap((shelf) => (shelf.ok ? shelf.value : [])));
    },
    backup: (campaign) => remoteHost(accessTo(campaign)).backup(campaign),
    connect: async (campaign) => (keyFor(campaign) ? remoteHost(accessTo(campaign)).connect(campaign) : noKey),
  };
}
