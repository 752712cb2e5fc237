import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest takes a small file for a quick one. The tour of the screens is small, and would run on alone at the end. */
class TourFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isTour = ({ moduleId }: TestSpecification) => moduleId.endsWith("/screens.test.ts");
    const sorted = await super.sort(files);
    return [...sorted.filter(isTour), ...sorted.filter((file) => !isTour(file))];
  }
}

export default defineConfig({
  test: {
    // Tests of the real server measure its clocks, so they must not starve each other of processor time.
    maxWorkers: 2,
    minWorkers: 1,
    sequence: { sequencer: TourFirst },
    projects: [
      { test: { name: "web", include: ["web/test/**/*.test.ts"], setupFiles: "web/test/setup.ts" } },
      { test: { name: "server", include: ["tests/server/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 } },
      {
        test: {
          name: "cluster",
          // scripts/stages.ninja runs these two folders separately, on different builds of the server.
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
