// Two web processes and two workers on one PostgreSQL, through the faults that they must survive.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { countToday } from "@/lib/store/daily-count";
import { openStore } from "@/lib/store/open";
import {
  type App,
  type Env,
  runCommand,
  scratchFolder,
  startApp,
  startWorker,
  testSettings,
} from "../../support/app";
import { expectRanked, expectRankedOrExplained, startEndlessWeb } from "../../support/endless-web";
import { databaseFor, query, startPostgres } from "../../support/postgres";
import { eventually, family, survivors } from "../../support/processes";
import { visitor } from "../../support/visitor";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let web: Awaited<ReturnType<typeof startEndlessWeb>>;
let settings: Env;
let apps: App[] = [];
let workers: Awaited<ReturnType<typeof startWorker>>[] = [];
const search = (q: string, app = apps[0]) => app.get("/api/search", { q });
const sql = (text: string) => query(settings.DATABASE_URL as string, text);

beforeAll(async () => {
  [postgres, web] = await Promise.all([startPostgres(), startEndlessWeb()]);
  const DATABASE_URL = await databaseFor(postgres.url, "cluster");
  settings = await testSettings({ DATABASE_URL, LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_WEB_ANALYSES: "0" });
  // All at once on an empty database. The web processes have no browser, so only workers can rank a page.
  const noBrowser = { ...settings, LEGIBLE_BROWSER: "/no/browser" };
  [apps, workers] = await Promise.all([
    Promise.all([startApp(noBrowser), startApp(noBrowser)]),
    Promise.all([startWorker(settings), startWorker(settings)]),
  ]);
});
afterAll(async () => {
  await Promise.all([...apps, ...workers].map(({ stop }) => stop()));
  web.close();
  await postgres.stop();
});

/** Starts a search, and makes the fault while workers hold its pages. */
async function searchThrough(name: string, fault: () => Promise<unknown>) {
  web.hold();
  const found = search(`held-${name}`);
  await eventually(() => expect(web.held.length).toBeGreaterThanOrEqual(8));
  await fault().finally(web.release);
  return found;
}

test("forty learners on two web processes cause one fetch per page, and each serves the pictures", async () => {
  const found = await Promise.all(Array.from({ length: 40 }, (_, at) => search("together", apps[at % 2])));
  for (const results of found) expectRanked(results);
  expect(web.fetchesOf("together")).toBe(10);
  const picture = await fetch(found[0].results[0].thumbnail.url.replace(apps[0].url, apps[1].url));
  expect(picture.headers.get("content-type")).toMatch(/^image/);
  await eventually(async () => expect(await sql("SELECT id FROM pgboss.job")).toEqual([]));
});

test("progress reaches the browser's stream step by step", async () => {
  const stream = await (await fetch(`${apps[1].url}/api/search/stream?q=stream&shown=1`)).text();
  expect(new Set(stream.trim().split("\n\n")).size).toBeGreaterThan(2);
  expectRanked(await search("stream"));
  expect(web.fetchesOf("stream")).toBe(10);
});

test("a learner signed in at one web process is known at the other", async () => {
  const [here, there] = apps.map(({ url }) => visitor(url));
  await here.submit("signUp", { name: "Pupil", password: "a long enough password" });
  there.cookies.set("legible.session", here.cookies.get("legible.session") as string);
  await Promise.all([here.click("river"), there.click("cloud"), here.click("stone"), there.click("water")]);
  for (const learner of [here, there])
    expect((await learner.words()).sort()).toEqual(["cloud", "river", "stone", "water"]);
});

test("limits, a host's rest and the daily count hold across processes", async () => {
  const stores = await Promise.all([1, 2].map(() => openStore({ ...settings, dataFolder: "" })));
  const limiters = stores.map(({ limiters }) => limiters("test", { requests: 15, seconds: 60 }));
  const waits = await Promise.all(Array.from({ length: 40 }, (_, at) => limiters[at % 2].take("host")));
  expect(waits.filter((wait) => wait === 0)).toHaveLength(15);
  await limiters[0].rest("resting", 30);
  expect(await limiters[1].take("resting")).toBeGreaterThan(20_000);
  const counts = await Promise.all(
    Array.from({ length: 40 }, (_, at) => countToday(stores[at % 2].db, "test")),
  );
  expect(new Set(counts).size).toBe(40);
  await Promise.all(stores.map(({ close }) => close()));
});

test.each(["kill", "stop"] as const)(
  "the jobs of workers that get a %s go to others",
  async (end) => {
    const old = workers;
    const processes = old.flatMap(({ child }) => family(child.pid as number));
    const found = await searchThrough(end, async () => {
      await Promise.all(old.map((worker) => worker[end]()));
      workers = await Promise.all(old.map(() => startWorker(settings)));
    });
    expectRanked(found);
    expect(survivors(processes)).toEqual([]);
  },
  120_000,
);

test("PostgreSQL crashes mid-search: learners are told, and all goes on when it is back", async () => {
  const learner = visitor(apps[0].url);
  const found = await searchThrough("restart", async () => {
    await learner.click("river");
    await postgres.crash();
    web.release();
    await sleep(1000);
    for (const path of ["/", "/api/health", "/api/search?q=water"]) {
      expect(await learner.send(path)).toMatchObject({
        status: 503,
        text: expect.stringContaining("unavailable"),
      });
    }
    await postgres.start();
  });
  expectRankedOrExplained(found);
  await eventually(async () => expect(await learner.words()).toEqual(["river"]));
  for (const app of apps) await eventually(async () => expectRanked(await search("restarted", app)));
}, 120_000);

test("a web process that cannot see the workers' cache does the work itself, and says so", async () => {
  const apart = await startApp({ ...settings, LEGIBLE_CACHE_DIR: scratchFolder() });
  expectRanked(await apart.get("/api/search", { q: "apart", count: 2 }).finally(apart.stop), 2);
  expect(apart.output.stderr).toContain("did not arrive");
});

test("with no worker, a web process takes the jobs", async () => {
  const DATABASE_URL = await databaseFor(postgres.url, "alone");
  const alone = await startApp({ DATABASE_URL, LEGIBLE_SEARXNG_URL: web.url });
  expectRanked(await search("alone", alone).finally(alone.stop));
});

test("a newer release's database is refused untouched", async () => {
  const DATABASE_URL = await databaseFor(postgres.url, "newer");
  await query(DATABASE_URL, `CREATE TABLE "_format" AS SELECT 999 AS format`);
  expect((await runCommand(["worker"], { DATABASE_URL })).stderr).toContain("newer Legible");
  expect(
    await query(DATABASE_URL, "SELECT tablename FROM pg_tables WHERE schemaname IN ('public', 'pgboss')"),
  ).toEqual([{ tablename: "_format" }]);
});

test("a school moves from SQLite to PostgreSQL, and its learners stay signed in", async () => {
  const small = await startApp({ LEGIBLE_BROWSER: "/no/browser" });
  const before = visitor(small.url);
  await before.submit("signUp", { name: "Pupil", password: "a long enough password" });
  await before.click("river");
  const file = join(scratchFolder(), "school.db");
  await runCommand(["backup", file], small.settings).finally(small.stop);

  const DATABASE_URL = await databaseFor(postgres.url, "moved");
  expect((await runCommand(["restore", file], { DATABASE_URL })).stdout).toContain("1 learner and 1 answer");
  const large = await startApp({ DATABASE_URL, LEGIBLE_BROWSER: "/no/browser" });
  const after = visitor(large.url);
  after.cookies.set("legible.session", before.cookies.get("legible.session") as string);
  expect(await after.words().finally(large.stop)).toEqual(["river"]);
});
