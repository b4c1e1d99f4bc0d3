import { defineConfig } from "vitest/config";
import { yamlData } from "./scripts/yaml-data.ts";

export default defineConfig({
  plugins: [yamlData()],
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    // The default leaves a core idle, and most of the time goes on waiting for a browser or a server.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
