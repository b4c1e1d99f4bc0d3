import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { build, createServer } from "vite";
import { buildCli } from "./build-cli.ts";

// The page reloads as it is edited. It talks to a real server, which keeps its data apart from your own.
await buildCli();
await build({ configFile: "vite.web.config.ts" });
const options = ["--port", "0", "--data", "node_modules/.cache/setpiece-dev", "--no-open", "--json"];
const server = spawn(process.execPath, ["dist/cli/setpiece.js", "serve", ...options], {
  stdio: ["ignore", "pipe", "inherit"],
});
server.on("exit", (code) => process.exit(code));
process.on("exit", () => server.kill());

const [ready] = await once(createInterface(server.stdout), "line");
const link = new URL(JSON.parse(ready).link);
const page = await createServer({
  configFile: "vite.web.config.ts",
  server: { host: link.hostname, proxy: { "/api": { target: link.origin, ws: true } } },
});
await page.listen();
console.log(`${page.resolvedUrls?.local[0]}${link.hash}`);
