import { GM } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { type Failure, ok, type Result, refuse, unreadable } from "../rules/problem.ts";
import { connect, type LineOptions } from "./connection.ts";
import { doors } from "./doors.ts";
import type { Connection } from "./host.ts";
import { campaignOf, type Link, readLink, writeLink } from "./link.ts";
import type { Doors } from "./protocol.ts";
import { remoteHost } from "./remote-host.ts";

/** A seat at a campaign, and the link that opens it. */
export interface SeatLink {
  readonly campaign: Id;
  readonly seat: Id;
  readonly link: string;
}

function notALink(): Failure {
  return unreadable("bad-link", "That is not a Setpiece link. Give the whole of it, with the part after #, in quotes.");
}

/** A seat's link names its campaign. The owner's opens the one that was played last. */
async function tableAt(text: string): Promise<Result<{ link: Link; campaign: Id }>> {
  const link = readLink(text);
  if (!link) return notALink();
  if (link.kind === "join")
    return unreadable("bad-link", "That is an invitation. Open it in a browser to take a seat.");
  const named = campaignOf(link.key);
  if (named) return ok({ link, campaign: named });
  const shelf = await remoteHost(link).shelf();
  if (!shelf.ok) return shelf;
  const campaign = shelf.value.find(({ deleted }) => !deleted)?.id;
  return campaign ? ok({ link, campaign }) : refuse("no-campaign", "That server has no campaign yet. Make one first.");
}

export async function sitAt(link: string, options: LineOptions): Promise<Result<Connection>> {
  const table = await tableAt(link);
  return table.ok ? connect(table.value.link, table.value.campaign, options) : table;
}

/** With the owner's link, makes a campaign and gives its game master's link. */
export async function newTable(
  owner: string,
  campaign: { game: string; rules?: string; name?: string },
): Promise<Result<SeatLink>> {
  const link = readLink(owner);
  if (!link) return notALink();
  const id = await remoteHost(link).found({ ...campaign, name: campaign.name ?? "" });
  if (!id.ok) return id;
  const ways = await doors(link, id.value);
  return ways.ok ? ok(seatLink(link.address, ways.value, id.value, GM.id)) : ways;
}

/** With the game master's link, seats a player or a screen and gives their link. */
export async function inviteTo(
  gm: string,
  guest: { name: string; role?: "player" | "screen" },
  options: LineOptions,
): Promise<Result<SeatLink>> {
  const table = await tableAt(gm);
  if (!table.ok) return table;
  const { link, campaign } = table.value;
  const connection = await connect(link, campaign, options);
  if (!connection.ok) return connection;
  const seated = await connection.value.send({ type: "seat", ...guest });
  connection.value.close();
  if (!seated.ok) return seated;
  const ways = await doors(link, campaign);
  if (!ways.ok) return ways;
  // Loopback is no use to somebody on another device.
  const address = (isLoopback(link.address) && ways.value.addresses[0]) || link.address;
  return ok(seatLink(address, ways.value, campaign, seated.value?.id ?? ""));
}

export function isLoopback(link: string): boolean {
  return ["127.0.0.1", "localhost", "[::1]"].includes(new URL(link).hostname);
}

function seatLink(address: string, { keys }: Doors, campaign: Id, seat: Id): SeatLink {
  return { campaign, seat, link: writeLink({ address, kind: "seat", key: keys[seat] ?? "" }) };
}
