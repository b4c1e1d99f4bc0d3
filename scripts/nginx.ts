import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";

/** Where `install-nginx.ts` unpacks it. */
export const UNPACKED = fileURLToPath(new URL("../node_modules/.cache/nginx", import.meta.url));

/** nginx, for the test of a table behind a proxy: `SETPIECE_NGINX`, else the system's, else the unpacked one. */
export function findNginx(): string | undefined {
  const path = [process.env.PATH, "/usr/sbin", `${UNPACKED}/usr/sbin`].join(delimiter);
  return process.env.SETPIECE_NGINX || (which.sync("nginx", { path, nothrow: true }) ?? undefined);
}
