import { defineConfig } from "@playwright/test";
import { findChromium } from "./bin/find-chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/support/playwright-build.ts",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: await findChromium(),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost"],
    },
  },
});
