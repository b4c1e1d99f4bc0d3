import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { yamlData } from "./scripts/yaml-data.ts";

const SUBPATHS = Object.keys(manifest.exports).flatMap((path) => /^\.\/(\w+)$/.exec(path)?.[1] ?? []);

export default defineConfig({
  plugins: [yamlData()],
  logLevel: "warn",
  build: {
    outDir: "dist/library",
    target: "es2023",
    minify: false,
    lib: {
      formats: ["es"],
      entry: { index: "src/index.ts", ...Object.fromEntries(SUBPATHS.map((name) => [name, `src/library/${name}.ts`])) },
    },
    rolldownOptions: { external: ["ws"] },
  },
});
