import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const project = (name: string, test: object = {}) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.ts`], ...test },
});

// The tests that keep data, again on the other database.
const postgresql = project("postgresql", {
  include: [
    "tests/unit/{accounts,api,cli,learners,reader}/*.test.ts",
    "tests/unit/operation/{access,public,release}.test.ts",
    "tests/integration/operation/{backup,operator}.test.ts",
  ],
  globalSetup: ["tests/support/postgres.ts"],
  setupFiles: ["tests/support/use-postgres.ts"],
});

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    // Tests spend much of their time waiting for child processes, so even two cores take two at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    globalSetup: ["tests/support/vitest-build.ts"],
    setupFiles: ["tests/support/seed.ts"],
    projects: [
      project("unit"),
      project("integration"),
      // Only when named, so that a unit test that is run alone runs once.
      ...(process.argv.some((argument) => /^(--project=)?postgresql$/.test(argument)) ? [postgresql] : []),
      project("stress", { fileParallelism: false, testTimeout: 20 * 60_000 }),
    ],
  },
});
