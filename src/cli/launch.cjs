#!/usr/bin/env node
// Starts a bundle of commands from the bytecode that the build saved, which spares compiling them on every run.
// Another version of Node turns that bytecode down, and compiles the source as usual.
const { fstatSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const words = process.argv.slice(2);
const starts = JSON.parse(readFileSync(join(__dirname, "starts.json"), "utf8"));
const { name, bundle, isBrief } = starts.find(({ commands }) => commands?.includes(words[0]) ?? true);
const filename = join(__dirname, `${bundle}.cjs`);
const cachedData = readFileSync(join(__dirname, `${name}.bytecode`));
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
if (isBrief) {
  // Once a flag has changed, Node turns down the bytecode of its own modules, so those for a terminal are loaded first.
  if (fstatSync(1).isCharacterDevice()) void process.stdout;
  require("node:v8").setFlagsFromString("--no-sparkplug");
  // With nothing left to do, this spares Node taking its heap apart.
  process.once("beforeExit", () => process.exit());
}
script.runInThisContext()(require, filename, __dirname)(words);
