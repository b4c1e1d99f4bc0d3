import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError } from "commander";
import envPaths from "env-paths";
import { LIMITS } from "../../campaign/limits.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { answer, type Reply } from "../answer.ts";
import { wholeNumber } from "../options.ts";
import { shipped } from "../shipped.ts";
import { paint, tell } from "../terminal.ts";

interface Options {
  readonly port: number;
  readonly data: string;
  readonly lan?: boolean;
  readonly publicUrl?: URL;
  readonly rate: number;
  readonly open: boolean;
}

export function declare(command: Command): void {
  command
    .option("--port <n>", "the port to try first; 0 picks a free one", wholeNumber(0, 65_535), 7007)
    .option("--data <folder>", "where campaigns are kept", envPaths("setpiece", { suffix: "" }).data)
    .option("--lan", "listen on the local network from the start")
    .option("--public-url <url>", "the address at which a reverse proxy shows this server", webAddress)
    .option("--rate <n>", "commands a second from one seat", wholeNumber(1, 1e9), LIMITS.commandsPerSecond)
    .option("--no-open", "do not open a browser")
    .action(answer(serve));
}

function webAddress(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return new URL(url.pathname.replace(/\/*$/, "/"), url.origin);
  throw new InvalidArgumentError("Give a whole address, such as https://table.example.org/.");
}

async function serve({ port, data: folder, lan = false, publicUrl, rate, open }: Options): Promise<Result<Reply>> {
  // Left alone on a machine with memory to spare, V8 lets a busy server's heap grow to four times what it uses.
  setFlagsFromString("--heap-growing-percent=100");
  // A command's objects outlive a collection while they wait for the disk, which V8 mistakes for a long life.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const { startServer } = await import("../../server/server.ts");
  const data = resolve(folder);
  const pages = shipped("web");
  const started = await startServer({ data, pages, port, lan, publicUrl, rate });
  if (!started.ok) return started;
  const { link, addresses, close } = started.value;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  if (open) void openBrowser(link);
  const messages = [
    port !== 0 && port !== started.value.port && `Port ${port} is busy, so this is on port ${started.value.port}.`,
    addresses.length > 0 && `Players reach it at ${addresses.join(" or ")}, by the links under "Invite players".`,
    paint.dim(`That link opens every campaign, so keep it to yourself. They are saved in ${data}. Ctrl+C stops.`),
  ];
  return ok({
    json: { link, port: started.value.port, addresses, data },
    text: () => `Setpiece is ready at ${paint.accent(link)}`,
    messages: messages.filter((message) => message !== false),
  });
}

async function openBrowser(link: string): Promise<void> {
  const cannot = (): void => tell("No browser could be opened. Open the link yourself.");
  const { default: open } = await import("open");
  await open(link).then((browser) => browser.on("error", cannot), cannot);
}
