import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { quickStart } from "./scripts/quick-start.ts";
import { slimFontkit } from "./scripts/slim-fontkit.ts";
import { slimYaml } from "./scripts/slim-yaml.ts";
import { yamlData } from "./scripts/yaml-data.ts";

// Zod is a dependency only for the library's types, so it is bundled too.
const outside = Object.keys(manifest.dependencies).filter((name) => name !== "zod");

// `scripts/build-cli.ts` builds each of the bundles by this.
export default defineConfig({
  plugins: [yamlData(), slimFontkit(), slimYaml(), quickStart(outside)],
  logLevel: "warn",
  ssr: { noExternal: true },
  define: { "import.meta.resolve": "resolveUrl" },
  build: {
    ssr: "src/cli/program.ts",
    outDir: "dist/cli",
    emptyOutDir: false,
    target: "node20",
    minify: true,
    rolldownOptions: {
      // A module that no typical run reaches then has no bytecode to load.
      optimization: { pifeForModuleWrappers: false },
      output: {
        format: "cjs",
        codeSplitting: false,
        intro: 'const resolveUrl = (id) => require("node:url").pathToFileURL(require.resolve(id)).href;',
      },
    },
  },
});
