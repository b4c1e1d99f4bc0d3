import { defineConfig } from "vite";
import { yamlData } from "./scripts/yaml-data.ts";

export default defineConfig({
  plugins: [yamlData()],
  logLevel: "warn",
  build: {
    outDir: "dist/library",
    target: "es2023",
    minify: false,
    lib: {
      formats: ["es"],
      entry: {
        index: "src/index.ts",
        bond: "src/library/bond.ts",
        "2300ad": "src/library/2300ad.ts",
        client: "src/library/client.ts",
      },
    },
    rolldownOptions: { external: ["ws"] },
  },
});
