// The figures that docs/scaling.md sizes an installation from. They need Linux and an otherwise idle machine.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import PQueue from "p-queue";
import { expect, onTestFinished, test } from "vitest";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { BUILT_COMMAND, type Env, startApp, startWorker, testSettings } from "../support/app";
import { query } from "../support/postgres";
import { family } from "../support/processes";
import { visitor } from "../support/visitor";
import { databaseSetting, report, startTimedWeb } from "./support";

const WARM_UP_SEARCHES = 6;
const SEARCHES = 40;

const inParallel = <Item, Result>(
  concurrency: number,
  items: Item[],
  work: (item: Item) => Promise<Result>,
) => new PQueue({ concurrency }).addAll(items.map((item) => () => work(item)));

/** The web process, PostgreSQL and the test web are not pinned, so with two cores they take from the second worker. */
async function analyseWith(cores: number[], shared: Env, queries: string[]) {
  const settings = await testSettings({ ...shared, LEGIBLE_WEB_ANALYSES: "0" });
  const pinned = cores.map((core) =>
    startWorker(settings, { command: ["taskset", "-c", `${core}`, ...BUILT_COMMAND] }),
  );
  const [app, ...workers] = await Promise.all([startApp(settings), ...pinned]);
  async function ranked(queries: string[]) {
    const found = await inParallel(6, queries, (q) => app.get("/api/search", { q }));
    return found.flatMap(({ results }) =>
      results.filter(({ visibility }) => visibility).map(({ url }) => url),
    );
  }
  try {
    const known = new Set(await ranked(queries.slice(-WARM_UP_SEARCHES)));
    const start = performance.now();
    const pages = new Set((await ranked(queries.slice(0, SEARCHES))).filter((url) => !known.has(url))).size;
    const perSecond = pages / ((performance.now() - start) / 1000);
    const cache = join(settings.LEGIBLE_DATA_DIR as string, "cache");
    const sizes = readdirSync(cache).map(
      (name) => statSync(join(cache, name), { throwIfNoEntry: false })?.size ?? 0,
    );
    return {
      pages,
      perSecond,
      kilobytesPerPage: Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length / 1000),
      workerMegabytes: Math.round(
        family(workers[0].child.pid as number).reduce((sum, { megabytes }) => sum + megabytes, 0),
      ),
    };
  } finally {
    await Promise.all([app, ...workers].map(({ stop }) => stop()));
  }
}

test("two workers analyse at least 1.7 times as many pages a second as one", async () => {
  const [web, load] = [await startTimedWeb(), loadavg()[0]];
  const shared = { ...(await databaseSetting("PostgreSQL")), LEGIBLE_SEARXNG_URL: web.url };
  const one = await analyseWith([0], shared, web.queries);
  const two = await analyseWith([0, 1], shared, web.queries);
  report("Workers", { one, two, ratio: two.perSecond / one.perSecond, loadBefore: load });
  expect(two.perSecond / one.perSecond).toBeGreaterThanOrEqual(1.7);
});

test("what a web process and the database spend on searches of known pages, and on clicks", async () => {
  const web = await startTimedWeb();
  const database = await databaseSetting("PostgreSQL");
  const app = await startApp({ ...database, LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_RATE_LIMIT: "100000" });
  onTestFinished(app.stop);
  const sql = async (text: string) =>
    Object.values((await query(database.DATABASE_URL as string, text))[0])[0];
  const postgres = family(process.pid).find(({ command }) => command.includes("postgres -D"))?.pid as number;
  const processorMs = (pid: number) =>
    Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  const webMs = () =>
    readFileSync(`/proc/${app.child.pid}/stat`, "utf8")
      .split(" ")
      .slice(13, 15)
      .reduce((sum, ticks) => sum + 10 * +ticks, 0);
  const databaseMs = () => family(postgres).reduce((sum, { pid }) => sum + processorMs(pid), 0);
  const learners = Array.from({ length: 8 }, () => visitor(app.url));

  async function cost(
    times: number,
    work: (learner: (typeof learners)[number], number: number) => Promise<unknown>,
  ) {
    const run = () => inParallel(8, [...Array(times).keys()], (number) => work(learners[number % 8], number));
    await run();
    const before = [webMs(), databaseMs()];
    await run();
    return { webMs: (webMs() - before[0]) / times, databaseMs: (databaseMs() - before[1]) / times };
  }
  const click = await cost(1000, async (learner, number) =>
    expect((await learner.click(lexicon().lemmas[number * 9])).ok).toBe(true),
  );
  const search = await cost(200, async (learner, number) => {
    const q = encodeURIComponent(web.queries[number % 4]);
    expect((await learner.send(`/search?q=${q}`)).status).toBe(200);
    await learner.send(`/api/search/stream?q=${q}`);
  });
  const bytesPerAnswer = Number(
    await sql(`SELECT pg_total_relation_size('"Answer"') / count(*) FROM "Answer"`),
  );
  report("Costs", { search, click, bytesPerAnswer });
});
