import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { buildCli } from "./build-cli.ts";

const TARGETS: Record<string, () => unknown> = {
  cli: buildCli,
  // Made by the built CLI, since they are drawn from the packs.
  schemas() {
    mkdirSync("dist/schemas", { recursive: true });
    for (const kind of ["character", "pack"]) {
      const schema = execFileSync(process.execPath, ["dist/cli/setpiece.js", "schema", kind, "--json"], {
        maxBuffer: 1e8,
      });
      writeFileSync(`dist/schemas/${kind}.schema.json`, schema);
    }
  },
  library: () => build({ configFile: "vite.library.config.ts" }),
  types: () => execSync("npx --no -- tsc -p tsconfig.types.json", { stdio: "inherit" }),
  web: () => build({ configFile: "vite.web.config.ts" }),
  site: () => build({ configFile: "vite.web.config.ts", mode: "static" }),
};

// `npm run build -- cli web` builds only those. The static site is no part of the package, so it must be named.
const wanted = process.argv.slice(2);
for (const [name, make] of Object.entries(TARGETS)) {
  if (wanted.length === 0 ? name !== "site" : wanted.includes(name)) await make();
}

// `ready.js` compares this file's time with the sources'.
if (wanted.length === 0) writeFileSync("dist/built", "");
