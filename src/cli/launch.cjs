#!/usr/bin/env node
// Starts the bundled commands from the bytecode that the build saved, which spares compiling them on every run.
// Another version of Node turns that bytecode down, and compiles the source as usual.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "commands.cjs");
const prints = process.argv[2] === "export" || process.argv[2] === "screen";
const cachedData = readFileSync(join(__dirname, prints ? "paper.bytecode" : "commands.bytecode"));
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
script.runInThisContext()(require, filename, __dirname)(process.argv.slice(2));
