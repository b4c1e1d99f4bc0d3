// V8 saves bytecode only for the functions that have run, so this first runs some typical commands.
// It is plain JavaScript because the bytecode serves only a Node that was started with the same flags.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";

const [filename, bytecode, ...typical] = process.argv.slice(2);
const script = new Script(readFileSync(filename, "latin1"), { filename });
const run = script.runInThisContext()(createRequire(filename), filename, dirname(filename));
for (const line of typical) await run(line.split(" "));
writeFileSync(bytecode, script.createCachedData());

// Some of those were refused, which readies the messages too.
process.exitCode = 0;
