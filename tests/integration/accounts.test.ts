import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../support/postgres";

test("the accounts' browser tests pass on PostgreSQL, with two web processes", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const specs = ["browser/accounts.spec", "browser/shared-computer.spec"];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    // Each worker starts two web processes with a browser each, and another test file runs beside this one.
    ["node_modules/@playwright/test/cli.js", "test", "--workers=1", ...specs],
    { env: { ...process.env, TEST_POSTGRES: postgres.url } },
  );
  expect(stdout).toMatch(/\d+ passed/);
}, 600_000);
