import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { AGENT } from "../characters.ts";
import { CLI, folderWith, setpiece } from "./run.ts";

const AWARD = ["award", "a.yaml", "--points", "1", "--json"];
const textIn = (cwd) => readFileSync(join(cwd, "a.yaml"), "utf8");
const onPosix = test.skipIf(process.platform === "win32");

test("twenty awards at once all count", async () => {
  const cwd = folderWith({ "a.yaml": AGENT });
  const runs = await Promise.all(Array.from({ length: 20 }, () => setpiece(AWARD, { cwd })));
  const balances = runs.map(({ json }) => json.experience).sort((a, b) => a - b);
  expect(balances).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
  expect((await setpiece(["log", "a.yaml", "--json"], { cwd })).json.entries).toHaveLength(20);
  expect(readdirSync(cwd)).toEqual(["a.yaml"]);
});

test("a command that is killed halfway through writing leaves the old file, and the next one goes through", async () => {
  const dieHalfway = `const fs = require("node:fs");
    const write = fs.writeFileSync;
    fs.writeFileSync = (file, text, ...rest) => {
      write(file, text.slice(0, text.length / 2), ...rest);
      if (text.length > 0) process.kill(process.pid, "SIGKILL");
    };`;
  const cwd = folderWith({ "a.yaml": AGENT, "die.cjs": dieHalfway });
  const [code] = await once(spawn(process.execPath, ["-r", "./die.cjs", CLI, ...AWARD], { cwd }), "exit");
  expect(code).not.toBe(0);
  expect(readdirSync(cwd)).toContain(".a.yaml.lock");
  expect(textIn(cwd)).toBe(AGENT);
  expect((await setpiece(AWARD, { cwd })).json.experience).toBe(1);
  expect(readdirSync(cwd)).toEqual(["a.yaml", "die.cjs"]);
});

onPosix("a write that the system refuses leaves the old file, and says why", async () => {
  const long = `${AGENT}# ${"-".repeat(4000)}\n`;
  const cwd = folderWith({ "a.yaml": long });
  const limited = promisify(execFile)("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, CLI, ...AWARD], {
    cwd,
  });
  await expect(limited).rejects.toMatchObject({ code: 2, stderr: expect.stringMatching(/^a\.yaml .*size/) });
  expect(textIn(cwd)).toBe(long);
  expect(readdirSync(cwd)).toEqual(["a.yaml"]);
});

onPosix("a link stays a link, and a private file stays private", async () => {
  const cwd = folderWith({ "real.yaml": AGENT });
  chmodSync(join(cwd, "real.yaml"), 0o600);
  symlinkSync("real.yaml", join(cwd, "a.yaml"));
  await setpiece(AWARD, { cwd });
  expect(textIn(cwd)).toContain("history:");
  expect([lstatSync(join(cwd, "a.yaml")).isSymbolicLink(), statSync(join(cwd, "real.yaml")).mode & 0o777]).toEqual([
    true,
    0o600,
  ]);
});

test("an export never takes the place of its own source, even by force", async () => {
  const cwd = folderWith({ "a.yaml": AGENT });
  expect((await setpiece(["export", "a.yaml", "--to", "csv", "-o", "./a.yaml", "--force"], { cwd })).code).toBe(2);
  expect(textIn(cwd)).toBe(AGENT);
});

test("new writes no YAML under another format's name, and takes - for standard output", async () => {
  const cwd = folderWith();
  const make = (output) => setpiece(["new", "bond", "--quick", "-o", output], { cwd });
  expect(await make("a.pdf")).toMatchObject({ code: 2, err: expect.stringContaining("setpiece export") });
  expect((await make("-")).out).toContain("game: bond");
  expect(readdirSync(cwd)).toEqual([]);
});

test("new takes real dice for rolled characteristics, and for nothing else", async () => {
  const made = await setpiece("new 2300ad --quick --method rolled --dice 6,5,4,1,2,2 --json".split(" "));
  expect(made.json.characteristics).toMatchObject({ strength: 15, dexterity: 5 });
  expect((await setpiece("new bond --quick --dice 6".split(" "))).code).toBe(2);
});

test("a file of a later format is refused, untouched", async () => {
  const later = `format: 2\n${AGENT}`;
  const cwd = folderWith({ "a.yaml": later });
  expect(await setpiece(AWARD, { cwd })).toMatchObject({
    code: 2,
    json: { problems: [{ code: "later-format", line: 1 }] },
  });
  expect(textIn(cwd)).toBe(later);
});

test("the built CLI starts from its bytecode", async () => {
  const cwd = folderWith({
    "watch.cjs": `const vm = require("node:vm");
      vm.Script = class extends vm.Script {
        constructor(...given) { super(...given); console.error("rejected:", this.cachedDataRejected); }
      };`,
  });
  const { stderr } = await promisify(execFile)(process.execPath, ["-r", "./watch.cjs", CLI, "--version"], { cwd });
  expect(stderr).toBe("rejected: false\n");
});
