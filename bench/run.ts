import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Suite } from "./measure.ts";

// `npm run bench -- dice cli` runs only those suites.
const wanted = process.argv.slice(2);
const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of suites.filter((suite) => wanted.length === 0 || wanted.includes(suite))) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  console.log(`\n## ${name}\n\n| Work | Setpiece | Peer | Goal | Met |\n|---|---|---|---|---|`);
  for (const { work, ours, peer = "", goal = "", met } of await suite()) {
    console.log(`| ${work} | ${ours} | ${peer} | ${goal} | ${met === undefined ? "" : met ? "yes" : "**no**"} |`);
  }
}
