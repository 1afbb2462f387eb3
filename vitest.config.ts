import { defineConfig } from "vitest/config";

const project = (name: string, test: object = {}) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.ts`], ...test },
});

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    setupFiles: ["tests/support/seed.ts"],
    projects: [
      project("unit"),
      project("integration"),
      // The unit tests that keep data, again on the other database.
      project("postgresql", {
        include: [
          "tests/unit/{api,cli,learners,reader}/*.test.ts",
          "tests/unit/operation/{access,backup,public}.test.ts",
        ],
        globalSetup: ["tests/support/postgres.ts"],
        setupFiles: ["tests/support/use-postgres.ts"],
      }),
      project("stress", { fileParallelism: false, testTimeout: 20 * 60_000 }),
    ],
  },
});
