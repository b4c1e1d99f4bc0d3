import { execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import which from "which";
import { findNginx, UNPACKED } from "./nginx.ts";

// Installing the package would start a web server on port 80, so it is only unpacked.
const UNPACK = "apt-get download -qq nginx && dpkg-deb --extract nginx_*.deb . && rm nginx_*.deb";
const hasApt = which.sync("apt-get", { nothrow: true }) !== null;

if (!findNginx() && hasApt) {
  const way = process.getuid?.() === 0 ? `apt-get update -qq && ${UNPACK}` : UNPACK;
  mkdirSync(UNPACKED, { recursive: true });
  try {
    execSync(way, { cwd: UNPACKED, stdio: "inherit" });
  } catch {
    console.error(`"${way}" failed.`);
  }
}

if (!findNginx()) console.error("One test needs nginx, and will fail. Install it, or set SETPIECE_NGINX to its path.");
