import * as z from "zod/mini";
import { version } from "../../../package.json" with { type: "json" };
import { ok, type Result, unreadable } from "../../rules/problem.ts";

const HOSTS = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{16,20})\/([\w-]{20,200})\/?$/;
const PATIENCE_MS = 10_000;
const SUPPRESS_EMBEDS = 4;

/** The address is built again from its id and token, so that whatever was pasted, only Discord is ever called. */
export function readWebhook(pasted: string): Result<string> {
  const text = pasted.trim().replace(/^<(.*)>$/, "$1");
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, id, token] = PATH.exec(url?.pathname ?? "") ?? [];
  const thread = url?.searchParams.get("thread_id") ?? undefined;
  const isDiscord = url?.protocol === "https:" && HOSTS.test(url.host) && !url.username && !url.password;
  if (!isDiscord || !token || !/^\d{16,20}$/.test(thread ?? id ?? "")) {
    const remedy = 'Use "Copy Webhook URL" in Discord. It starts with https://discord.com/api/webhooks/.';
    return unreadable("not-a-webhook", `That is not the address of a Discord webhook. ${remedy}`, ["address"]);
  }
  // Without `wait`, Discord says yes even to a message that it did not save.
  return ok(`https://discord.com/api/v10/webhooks/${id}/${token}?wait=true${thread ? `&thread_id=${thread}` : ""}`);
}

/** What came of one message. */
export interface Receipt {
  /** `busy` and `down` are worth another try. After `gone`, Discord asks that the address never be used again. */
  readonly fate: "posted" | "busy" | "down" | "refused" | "gone";
  /** How long Discord wants to be left alone. */
  readonly pauseMs: number;
  /** For the game master. It never holds the address. */
  readonly trouble?: string;
}

const complaintSchema = z.object({ retry_after: z.optional(z.number()), message: z.optional(z.string()) });

export async function post(webhook: string, content: string): Promise<Receipt> {
  try {
    const response = await fetch(webhook, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "user-agent": `DiscordBot (https://www.npmjs.com/package/setpiece, ${version})`,
      },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return receiptOf(response, complaintSchema.safeParse(await response.json().catch(() => ({}))).data ?? {});
  } catch {
    return { fate: "down", pauseMs: 0, trouble: "Discord could not be reached. Check the server's connection." };
  }
}

function receiptOf({ status, headers }: Response, body: z.infer<typeof complaintSchema>): Receipt {
  const seconds = (header: string): number => Number(headers.get(header)) || 0;
  if (status === 429) {
    const pauseMs = (body.retry_after ?? (seconds("retry-after") || 1)) * 1000;
    return { fate: "busy", pauseMs, trouble: "Discord has asked for a pause. Try again shortly." };
  }
  const pauseMs = headers.get("x-ratelimit-remaining") === "0" ? seconds("x-ratelimit-reset-after") * 1000 : 0;
  if (status < 300) return { fate: "posted", pauseMs };
  if (status >= 500) return { fate: "down", pauseMs, trouble: `Discord is in trouble (error ${status}).` };
  if (status === 401 || status === 404) {
    return { fate: "gone", pauseMs, trouble: "Discord does not know this webhook. It may have been deleted." };
  }
  return { fate: "refused", pauseMs, trouble: `Discord refused the message: ${body.message?.slice(0, 200) ?? status}` };
}
