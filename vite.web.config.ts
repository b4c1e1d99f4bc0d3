import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { offline } from "./scripts/offline.ts";
import { slimFontkit } from "./scripts/slim-fontkit.ts";
import { yamlData } from "./scripts/yaml-data.ts";

const GAMES = readdirSync("src/games").filter((name) => !name.includes("."));

/** Writes a Brotli and a gzip copy beside each text file, for the server to send as they are. */
function precompressed(): Plugin {
  return {
    name: "precompressed",
    writeBundle({ dir = "" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(html|js|css|svg|json)$/.test(name)) continue;
        const [path, bytes] = [join(dir, name), readFileSync(join(dir, name))];
        // The best setting is slow, so it is kept for the first screen.
        const params = { [constants.BROTLI_PARAM_QUALITY]: name.includes("index") ? 11 : 9 };
        writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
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

/**
 * On a slow line a request costs more than its bytes, so the page comes in a few large pieces: Home, what every
 * campaign needs, and each game's rules. An earlier piece takes whatever it depends on.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "home", tags: ["$initial"] },
  {
    name: "campaign",
    test: /lucide|src[\\/](rules|web[\\/](frame|parts|seat|log|character|campaign|table|missions))[\\/]/,
  },
  ...GAMES.map((game) => ({ name: game, test: new RegExp(`src.games.${game}`) })),
];

/** Lists the files that open a campaign of any game, in a template that Home brings to life when it is idle. */
function listedAhead(): Plugin {
  return {
    name: "listed-ahead",
    transformIndexHtml(_, { bundle = {}, chunk: entry }) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const names = new Set(chunks.filter(({ name }) => name === "panels").map(({ fileName }) => fileName));
      for (const name of names) {
        const chunk = chunks.find(({ fileName }) => fileName === name);
        for (const file of [...(chunk?.imports ?? []), ...(chunk?.viteMetadata?.importedCss ?? [])]) {
          if (file !== entry?.fileName) names.add(file);
        }
      }
      const children = [...names].map((name) => ({ tag: "link", attrs: { rel: "prefetch", href: `./${name}` } }));
      return [{ tag: "template", attrs: { id: "ahead" }, children, injectTo: "body" }];
    },
  };
}

/** The page that the server sends, or in the mode `static` the one that needs no server. */
export default defineConfig(({ mode }) => ({
  root: "src/web",
  base: "./",
  plugins: [yamlData(), slimFontkit(), woff2Only(), mode === "static" ? offline() : [listedAhead(), precompressed()]],
  worker: { plugins: () => [yamlData()] },
  logLevel: "warn",
  build: {
    outDir: mode === "static" ? "../../site" : "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
}));
