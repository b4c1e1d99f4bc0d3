import type { Id } from "../rules/character.ts";

/** A server's address, ending in a slash, and a key to it. */
export interface Access {
  readonly address: string;
  readonly key: string;
}

/** The owner's link opens every campaign, a seat's opens one, and an invitation is traded for a seat. */
export type LinkKind = "key" | "seat" | "join";

export interface Link extends Access {
  readonly kind: LinkKind;
}

/** The key goes after `#`, which a browser never sends. */
export function writeLink({ address, kind, key }: Link): string {
  return `${address}#${kind}=${key}`;
}

export function readLink(link: string): Link | undefined {
  const [, page, kind, key] = /^(https?:\/\/[^#\s]+)#(key|seat|join)=([\w.-]+)$/i.exec(link.trim()) ?? [];
  if (!page || !key || (kind !== "key" && kind !== "seat" && kind !== "join")) return undefined;
  try {
    return { address: new URL(".", page).href, kind, key };
  } catch {
    return undefined;
  }
}

/** Any key but the owner's starts with its campaign's id. */
export function campaignOf(key: string): Id | undefined {
  return /^(.+)\./.exec(key)?.[1];
}
