// The shared queue by itself, on PostgreSQL. cluster.test.ts kills real workers.
import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Job, openJobs } from "@/lib/analysis/shared/jobs";
import { openPostgres } from "@/lib/store/postgres";
import { databaseFor, startPostgres } from "../../support/postgres";
import { eventually } from "../../support/processes";

let server: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server.stop());

async function open(name: string) {
  const store = await openPostgres(await databaseFor(server.url, name));
  onTestFinished(store.close);
  return openJobs(store.postgres);
}
const job = (url: string, turn = 1): Job => ({
  lane: "ranking",
  key: hash("md5", url),
  url,
  options: { until: "ranked", priority: 1000 * turn, asOf: 0 },
});

test("a page waits once, and moves up but never down", async () => {
  const jobs = await open("order");
  for (const added of [job("a", 1), job("b", 2), job("c", 3), job("a", 4), job("c", 0)])
    await jobs.add(added);
  expect(await jobs.size()).toBe(3);
  for (const url of ["a", "c", "b"]) expect(await jobs.take("ranking", 1)).toMatchObject([{ url }]);
});

test("a job stays with a worker that touches it, and goes to another when it stops", async () => {
  const jobs = await open("touch");
  await jobs.add(job("a"));
  const held = await jobs.take("ranking", 1);
  for (let turn = 2; turn < 8; turn++) {
    await jobs.add(job("a", turn));
    await jobs.touch(held);
    await sleep(2000);
    await jobs.sweep();
    expect(await jobs.take("ranking", 1)).toEqual([]);
  }
  await eventually(async () => expect(await jobs.take("ranking", 1)).toMatchObject([{ attempts: 2 }]));
});

test("a touch does not bring back a finished job", async () => {
  const jobs = await open("finish");
  await jobs.add(job("a"));
  const held = await jobs.take("ranking", 1);
  await Promise.all([jobs.touch(held), jobs.finish(held[0]), jobs.touch(held)]);
  expect(await jobs.isQueued(job("a"))).toBe(false);
});

test("a job is dropped after three attempts, and its page can then be queued again", async () => {
  const jobs = await open("attempts");
  await jobs.add(job("a"));
  for (let attempt = 0; attempt < 3; attempt++) await jobs.handBack((await jobs.take("ranking", 1))[0]);
  expect(await jobs.take("ranking", 1)).toEqual([]);
  await eventually(async () => expect(await jobs.size()).toBe(0));
  await jobs.add(job("a"));
  expect(await jobs.take("ranking", 1)).toMatchObject([{ attempts: 1 }]);
});
