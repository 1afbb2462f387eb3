// Against a real S3-compatible server: `rclone serve s3`, which came with rclone 1.65.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bucketStore } from "@/lib/store/s3";
import { runCommand, scratchFolder, startApp, startWorker } from "../../support/app";
import { expectRanked, startEndlessWeb } from "../../support/endless-web";
import { databaseFor, startPostgres } from "../../support/postgres";
import { eventually, freePort } from "../../support/processes";

const folder = scratchFolder();
const access = { accessKeyId: "legible", secretAccessKey: "a/secret+key", region: "us-east-1" };
let server: ChildProcess;
let url: string;
const settingsFor = (bucket: string) => ({
  LEGIBLE_S3_URL: `${url}/${bucket}`,
  LEGIBLE_S3_KEY_ID: access.accessKeyId,
  LEGIBLE_S3_SECRET: access.secretAccessKey,
});

beforeAll(async () => {
  for (const bucket of ["many", "cache"]) mkdirSync(join(folder, bucket));
  for (let file = 0; file < 1100; file++) writeFileSync(join(folder, "many", `${file}`), "x");
  const address = `127.0.0.1:${await freePort()}`;
  const key = `${access.accessKeyId},${access.secretAccessKey}`;
  server = spawn("rclone", ["serve", "s3", folder, "--addr", address, "--auth-key", key], {
    stdio: "ignore",
  });
  url = `http://${address}`;
  await eventually(() => fetch(url), 20_000).catch(() => {
    throw new Error("These tests need rclone 1.65 or newer on the PATH.");
  });
});
afterAll(() => void server.kill());

test("files are written, read, listed past one page and removed", async () => {
  const store = bucketStore({ ...access, url: `${url}/many` }, fetch);
  const bytes = Buffer.from([0, 255, 10, 13]);
  await store.write("new", bytes);
  expect(await store.read("new")).toEqual(bytes);
  const files = await store.list();
  expect(new Set(files.map(({ name }) => name)).size).toBe(1101);
  expect(files).toContainEqual({ name: "new", size: 4, writtenAt: expect.closeTo(Date.now(), -5) });
  await store.remove("new");
  expect(await store.read("new")).toBeNull();
});

test("doctor finds a wrong secret", async () => {
  const { stdout } = await runCommand(["doctor"], { ...settingsFor("cache"), LEGIBLE_S3_SECRET: "wrong" });
  expect(stdout).toMatch(/failed +cache: the store answered 403/);
});

test("a worker that shares no folder with the web process hands it pictures through the bucket", async () => {
  const [postgres, web] = await Promise.all([startPostgres(), startEndlessWeb()]);
  onTestFinished(() => postgres.stop().then(web.close));
  const settings = {
    ...settingsFor("cache"),
    DATABASE_URL: await databaseFor(postgres.url, "s3"),
    LEGIBLE_SEARXNG_URL: web.url,
  };
  const [app, worker] = await Promise.all([
    startApp({ ...settings, LEGIBLE_WEB_ANALYSES: "0", LEGIBLE_BROWSER: "/no/browser" }),
    startWorker(settings),
  ]);
  onTestFinished(async () => void (await Promise.all([app.stop(), worker.stop()])));
  const found = await app.get("/api/search", { q: "bucket" });
  expectRanked(found);
  expect((await fetch(found.results[0].thumbnail.url)).status).toBe(200);
  expect(readdirSync(join(folder, "cache"))).toHaveLength(10);
});
