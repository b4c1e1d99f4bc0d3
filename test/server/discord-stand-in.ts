import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

export const TOKEN = "made-up-".repeat(9).slice(0, 68);
export const WEBHOOK = `https://discord.com/api/webhooks/100000000000000001/${TOKEN}`;

interface Answer {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: object;
}

/**
 * A Discord on loopback. Every server that the test starts from now on has a `fetch` that brings all its requests
 * here, whatever their address, so none can leave the machine.
 */
export async function standInForDiscord() {
  const posts = [];
  const answers: (Answer | Promise<Answer>)[] = [];
  const news = new EventEmitter();
  const server = createServer(async (request, response) => {
    const { url, headers: heard } = request;
    posts.push({
      address: decodeURIComponent(url.slice(1)),
      headers: heard,
      at: performance.now(),
      ...(await json(request)),
    });
    const answer = answers.shift();
    news.emit("post");
    const { status = 200, headers, body = {} } = (await answer) ?? {};
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const detour = `const real = fetch; globalThis.fetch = (url, init) =>
    real("http://127.0.0.1:${server.address().port}/" + encodeURIComponent(url), init)`;
  vi.stubEnv("NODE_OPTIONS", `--import=data:text/javascript;base64,${btoa(detour)}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.closeAllConnections();
    server.close();
  });
  return {
    posts,
    /** For the next requests, in turn. With none left, it accepts. */
    answers,
    async hears(text: string, times = 1) {
      while (posts.filter(({ content }) => content.includes(text)).length < times) await once(news, "post");
    },
  };
}
