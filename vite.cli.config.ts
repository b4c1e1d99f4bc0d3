import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { yamlData } from "./scripts/yaml-data.ts";

// One bundle starts far sooner than many modules. Zod is a dependency only for the library's types, so it is bundled too.
const external = Object.keys(manifest.dependencies).filter((name) => name !== "zod");

export default defineConfig({
  plugins: [yamlData()],
  logLevel: "warn",
  ssr: { noExternal: true, external },
  build: { ssr: "src/cli/setpiece.ts", outDir: "dist/cli", target: "node20", minify: true },
});
