import { execSync } from "node:child_process";
import which from "which";
import { findChromium } from "./chromium.ts";

// A bare container runs as root and lacks the libraries that a browser needs, which only its own package brings.
const mayUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;

const WAYS = [
  ...(mayUseApt ? ["apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium"] : []),
  `npx --no -- playwright-core install ${mayUseApt ? "--with-deps " : ""}chromium`,
];

for (const way of WAYS) {
  if (findChromium()) break;
  try {
    execSync(way, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  } catch {
    console.error(`"${way}" failed.`);
  }
}

if (!findChromium()) {
  console.error("The browser tests need Chromium. Install it, or set SETPIECE_CHROMIUM to the path of Chrome or Edge.");
  process.exit(1);
}
