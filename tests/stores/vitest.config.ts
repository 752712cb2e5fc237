import { defineConfig } from "vitest/config";

// The writer uses the tests' helpers, which need Vitest. It has its own configuration so that no test run starts it.
export default defineConfig({ test: { include: ["tests/stores/write.ts"], testTimeout: 120_000 } });
