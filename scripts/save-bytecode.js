// V8 saves bytecode only for the functions that have run, so this first runs the commands that must start quickly.
// It is plain JavaScript because the bytecode serves only a Node that was started with the same flags.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Script } from "node:vm";

const filename = resolve("dist/cli/commands.cjs");
const script = new Script(readFileSync(filename, "latin1"), { filename });
const run = script.runInThisContext()(createRequire(filename), filename, dirname(filename));

await run(["roll", "4d6kh3+2"]);
for (const name of readdirSync("examples").filter((name) => name.endsWith(".yaml"))) {
  const file = join("examples", name);
  for (const words of [["sheet"], ["task", "melee"], ["task", "driving"]]) {
    for (const flags of [[], ["--json"]]) await run([words[0], file, ...words.slice(1), ...flags]);
  }
}
writeFileSync("dist/cli/commands.bytecode", script.createCachedData());

// Printing has bytecode of its own, which the other commands are spared from reading.
const scratch = mkdtempSync(join(tmpdir(), "setpiece-"));
const examples = readdirSync("examples").filter((name) => name.endsWith(".yaml"));
await run(["export", ...examples.map((name) => join("examples", name)), "-o", join(scratch, "party.pdf")]);
rmSync(scratch, { recursive: true });
writeFileSync("dist/cli/paper.bytecode", script.createCachedData());

// Some of those were refused, which readies the messages too.
process.exitCode = 0;
