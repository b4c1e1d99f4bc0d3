import { defineConfig } from "vitest/config";
import { yamlData } from "./scripts/yaml-data.ts";

export default defineConfig({
  plugins: [yamlData()],
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
