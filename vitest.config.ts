import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Tests of the real server measure its clocks, so they must not starve each other of processor time.
    maxWorkers: 2,
    minWorkers: 1,
    projects: [
      { test: { name: "web", include: ["web/test/**/*.test.ts"], setupFiles: "web/test/setup.ts" } },
      { test: { name: "server", include: ["tests/server/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 } },
      {
        test: {
          name: "cluster",
          include: ["tests/server/api/**/*.test.ts", "tests/cluster/**/*.test.ts"],
          globalSetup: "tests/cluster/support/global-setup.ts",
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
      { test: { name: "load", include: ["tests/load/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 } },
      { test: { name: "package", include: ["tests/package/*.test.ts"], testTimeout: 90_000, hookTimeout: 90_000 } },
      { test: { name: "drills", include: ["tests/drills/**/*.test.ts"], testTimeout: 300_000, hookTimeout: 120_000 } },
      { test: { name: "browser", include: ["tests/browser/**/*.test.ts"], testTimeout: 90_000, hookTimeout: 60_000 } },
      { test: { name: "screenshots", include: ["tests/browser/screens/screenshots.ts"], testTimeout: 90_000 } },
    ],
  },
});
