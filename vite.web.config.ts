import { defineConfig } from "vite";
import { yamlData } from "./scripts/yaml-data.ts";

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [yamlData()],
  logLevel: "warn",
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
});
