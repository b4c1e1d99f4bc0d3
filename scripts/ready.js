// Makes a fresh clone ready to run. It is plain JavaScript because it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** When a file, or anything in a folder, last changed; 0 if it is not there. */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(...["", ...inside].map((name) => statSync(join(path, name)).mtimeMs));
}

function run(doing, command, cwd = ".") {
  console.error(`${doing}…`);
  try {
    // Standard output is kept for results, such as the server's link.
    execSync(command, { cwd, stdio: ["inherit", 2, 2] });
  } catch {
    console.error(`"${command}" failed. The cause is above.`);
    process.exit(1);
  }
}

function install(folder, doing) {
  if (changedAt(join(folder, "node_modules/.package-lock.json")) < changedAt(join(folder, "package-lock.json"))) {
    run(doing, "npm ci --include=dev --ignore-scripts --loglevel=error", folder);
  }
}

install(".", "Installing packages");
const sources = ["src", "scripts", ...readdirSync(".").filter((name) => /^(vite\.|package|tsconfig)/.test(name))];
if (changedAt("dist/built") < Math.max(...sources.map(changedAt))) run("Building", "npm run --silent build");
if (process.argv.includes("--site") && changedAt("site") < changedAt("dist/built")) {
  run("Building the static site", "npm run --silent build -- site");
}
if (process.argv.includes("--peers")) install("bench", "Installing the benchmark's peers");
if (process.argv.includes("--browser")) run("Looking for Chromium", "npx --no -- tsx scripts/install-chromium.ts");
if (process.argv.includes("--proxy")) run("Looking for nginx", "npx --no -- tsx scripts/install-nginx.ts");
