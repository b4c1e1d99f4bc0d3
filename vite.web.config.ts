import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { offline } from "./scripts/offline.ts";
import { yamlData } from "./scripts/yaml-data.ts";

/** Writes a Brotli and a gzip copy beside each text file, for the server to send as they are. */
function precompressed(): Plugin {
  return {
    name: "precompressed",
    writeBundle({ dir = "" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(html|js|css|svg|json)$/.test(name)) continue;
        const [path, bytes] = [join(dir, name), readFileSync(join(dir, name))];
        writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
        writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      }
    },
  };
}

/** Every browser that runs the page reads WOFF2, so the older copy of each font stays out of the build. */
function woff2Only(): Plugin {
  return {
    name: "woff2-only",
    enforce: "pre",
    transform: {
      filter: { id: /@fontsource.*\.css$/ },
      handler: (source) => source.replace(/, url\([^)]*\.woff\) format\('woff'\)/g, ""),
    },
  };
}

/** The page that the server sends, or in the mode `static` the one that needs no server. */
export default defineConfig(({ mode }) => ({
  root: "src/web",
  base: "./",
  plugins: [yamlData(), woff2Only(), mode === "static" ? offline() : precompressed()],
  logLevel: "warn",
  build: {
    outDir: mode === "static" ? "../../site" : "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    // All that Home needs is one file, since on a slow line each request costs more than its bytes.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "home", tags: ["$initial"] }] } } },
  },
}));
