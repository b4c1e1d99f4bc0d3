import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findNginx } from "../../scripts/nginx.ts";
import { startApp, tap } from "../browser/app.ts";
import { folderWith, setpiece } from "../cli/run.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs nginx on loopback with the configuration that the docs give, and gives its certificate. */
async function startNginx(port: number, upstream: string): Promise<string> {
  const program = findNginx();
  if (!program) throw new Error("This test needs nginx. Install it, or set SETPIECE_NGINX to its path.");
  const folder = folderWith();
  const [crt, key] = ["crt", "key"].map((end) => join(folder, `table.test.${end}`));
  const subject = ["-subj", "/CN=table.test", "-addext", "subjectAltName=DNS:table.test,IP:127.0.0.1"];
  const curve = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"];
  execFileSync("openssl", ["req", "-x509", ...curve, ...subject, "-keyout", key, "-out", crt], { stdio: "pipe" });
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync("docs/table.md", "utf8"))[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:7007", upstream)
    .replaceAll("table.example.org", "table.test")
    .replaceAll("/etc/ssl", folder);
  expect(site).toContain(`listen 127.0.0.1:${port}`);
  expect(site).toContain(`proxy_pass http://${upstream}/`);
  const temps = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${folder};`);
  const main = `daemon off; master_process off; pid ${folder}/pid; events {}`;
  writeFileSync(join(folder, "nginx.conf"), `${main} http { access_log off; ${temps.join(" ")} ${site} }`);
  const nginx = spawn(program, ["-e", "stderr", "-p", folder, "-c", "nginx.conf"], { stdio: "inherit" });
  onTestFinished(() => void nginx.kill("SIGKILL"));
  // It writes this file once it is listening.
  await expect.poll(() => existsSync(join(folder, "pid")), { timeout: 20_000 }).toBe(true);
  return crt;
}

test("a remote group plays through nginx with TLS, from the CLI and a browser", async () => {
  const port = await freePort();
  const address = `https://table.test:${port}/play/`;
  const app = await startApp({
    serve: ["--public-url", address],
    chromium: ["--host-resolver-rules=MAP table.test 127.0.0.1"],
  });
  onTestFinished(() => app.close());
  const env = { NODE_EXTRA_CA_CERTS: await startNginx(port, new URL(app.link).host) };
  // Only the browser knows the test's host name.
  const at = (link: string) => ["--at", `https://127.0.0.1:${port}/play/${new URL(link).hash}`];
  const run = async (link: string, ...words: string[]) =>
    (await setpiece([...words, ...at(link), "--json"], { env })).json;

  const gm = await run(app.link, "table", "new", "2300ad", "--name", "Fridays");
  const ann = await run(gm.link, "table", "invite", "Ann");
  expect(ann.link).toContain(`${address}#seat=`);
  const phone = await app.open({ link: ann.link, ignoreHTTPSErrors: true });
  await phone.getByText("Welcome, Ann").waitFor();

  await run(gm.link, "roll", "d6 ambush", "--secret");
  expect(await run(ann.link, "roll", "2d6+1", "--dice", "3,4")).toMatchObject({ total: 8 });
  await phone.getByRole("button", { name: /Rolled 2d6\+1: 8/ }).waitFor();
  await tap(phone, "Build my own");
  await phone.waitForURL(/character/);
  const { entries } = await run(ann.link, "log");
  expect(entries.map(({ text }) => text)).toEqual(["Ann joined the table", "Rolled 2d6+1: 8"]);
  expect((await setpiece(["log", ...at(`${ann.link}x`)], { env })).code).toBe(2);
  expect(app.errors).toEqual([]);
});
