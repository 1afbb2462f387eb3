import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { sharedPath } from "@/models/training/datasets";
import { databaseFor, startPostgres } from "../support/postgres";

export const DATABASES = ["SQLite", "PostgreSQL"];

/** The setting for that database, which lasts as long as the test. */
export async function databaseSetting(database: string) {
  if (database === "SQLite") return {};
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  return { DATABASE_URL: await databaseFor(postgres.url, "stress") };
}

/** A search engine over some 3,000 real pages on loopback, and a hundred queries that it answers. */
export async function startTimedWeb() {
  const server = spawn(process.execPath, [sharedPath("tools/test-web/main.mjs"), "--port", "8913"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(async () => void (server.kill() && (await once(server, "exit"))));
  await once(server.stdout, "data");
  return {
    url: "http://127.0.0.1:8913",
    queries: readFileSync(sharedPath("tools/test-web/queries.txt"), "utf8").trim().split("\n"),
  };
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

export const report = (title: string, figures: object) =>
  console.log(title, JSON.stringify(figures, null, 1));
