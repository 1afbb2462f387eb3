// One learner's heavy work beside another's clicks and searches. Each figure is a ratio of times from the same run.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { prose, wordList } from "../bench/inputs";
import { memoryOf, timed } from "../bench/measure";
import { startApp } from "../support/app";
import { json, startSampleWeb } from "../support/site";
import { visitor, wordNumber } from "../support/visitor";
import { DATABASES, databaseSetting, percentile, report } from "./support";

const MAX_SLOWDOWN = 3;
const MAX_GROWTH_MB = 300;
const ROUNDS = 15;
const PAGES = ["gravity", "inflation", "photosynthesis", "volcanoes"].map(
  (topic) => `${topic}-for-beginners.html`,
);

const accepted = async (reply) => expect((await reply).text).not.toContain('{"ok":false');

/** Each prepares its input, and returns the work, which is repeated until enough has been measured. */
const LOADS = {
  "six long texts"({ app }) {
    const text = prose(90_000).slice(0, 499_000);
    const score = async () =>
      expect((await (await app.post("/api/text", { text })).json()).words).toBeGreaterThan(50_000);
    return () => Promise.all(Array.from({ length: 6 }, score));
  },
  "an import of 499,000 words"({ heavy }) {
    const rows = wordList(499_000).map((word, at) => `${word},${at % 5 ? "known" : "learning"}`);
    const file = new File([`word,status\n${rows.join("\n")}`], "words.csv");
    return async () => {
      await accepted(heavy.submit("importFile", { file, force: "1" }));
      expect((await heavy.submit("importFile", { file, force: "1", confirmed: "yes" })).text).toMatch(
        /49\d,\d+ words imported/,
      );
    };
  },
  "a 3 MB text with one paragraph a line"({ heavy }) {
    const text = prose(520_000).replace(/\n+/g, "\n");
    let copies = 0;
    return async () => {
      const { redirect } = await heavy.submit("openFile", {
        file: new File([`Copy ${copies++}.\n${text}`], "book.txt"),
      });
      expect((await heavy.send(redirect)).text.length).toBeLessThan(4_000_000);
    };
  },
};

const cases = DATABASES.flatMap((database) => Object.keys(LOADS).map((load) => [load, database]));

test.each(cases)("%s on %s hardly slows another learner", async (load, database) => {
  // Every search finds the same pages under new addresses, so each is the same work.
  const web = await startSampleWeb({
    "/search": (response, request, url) => {
      const pages = Array.from(
        { length: 10 },
        (_, at) => `${url.origin}/${PAGES[at % 4]}?copy=${at}-${url.searchParams.get("q")}`,
      );
      json({ results: pages.map((url, at) => ({ url, title: `Page ${at}`, content: "" })) })(
        response,
        request,
        url,
      );
    },
  });
  const app = await startApp({ ...(await databaseSetting(database)), LEGIBLE_SEARXNG_URL: web.url });
  onTestFinished(() => app.stop().finally(web.close));
  const [other, heavy] = [visitor(app.url), visitor(app.url)];
  await Promise.all([other.send("/"), heavy.send("/")]);
  const work = LOADS[load]({ app, heavy });

  let number = 0;
  async function measure(goesOn: (round: number) => boolean) {
    const times = { click: [], "search to text": [], "search to ranked": [] };
    for (let round = 0; goesOn(round); round++) {
      for (const until of ["text", "ranked"]) {
        await sleep(300);
        times[`search to ${until}`].push(
          await timed(() => other.send(`/api/search?q=${wordNumber(number++)}&until=${until}`)),
        );
      }
      await sleep(300);
      for (let click = 0; click < 4; click++) {
        await sleep(100);
        times.click.push(await timed(() => accepted(other.click(wordNumber(number++)))));
      }
    }
    return times;
  }
  await measure((round) => round < 5);
  const alone = await measure((round) => round < ROUNDS);

  const serverMb = () =>
    Number(readFileSync(`/proc/${app.child.pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024;
  const before = { server: serverMb(), all: memoryOf(app.child.pid) };
  const peak = { ...before };
  const sampling = setInterval(() => (peak.server = Math.max(peak.server, serverMb())), 50);
  let [rounds, isLoaded] = [0, true];
  const loading = timed(async () => {
    do await work();
    while (rounds < ROUNDS && !load.includes("import"));
  }).finally(() => (isLoaded = false));
  // A failure is reported where it is awaited.
  loading.catch(() => {});
  const beside = await measure((round) => {
    rounds = round;
    peak.all = Math.max(peak.all, memoryOf(app.child.pid));
    return isLoaded;
  }).finally(() => clearInterval(sampling));

  const slowdown = (name, share) => percentile(beside[name], share) / percentile(alone[name], share);
  const figures = Object.keys(alone).map((name) => [
    name,
    `${Math.round(percentile(alone[name], 0.5))} ms alone; median ${slowdown(name, 0.5).toFixed(1)}×, 90th percentile ` +
      `${slowdown(name, 0.9).toFixed(1)}×, slowest ${Math.round(Math.max(...beside[name]))} ms`,
  ]);
  report(`Beside ${load} on ${database}`, {
    ...Object.fromEntries(figures),
    "seconds of load": Math.round((await loading) / 1000),
    "server's growth, MB": Math.round(peak.server - before.server),
    "all processes' growth, MB": Math.round(peak.all - before.all),
  });
  for (const name of Object.keys(alone))
    expect.soft(slowdown(name, 0.5), name).toBeLessThanOrEqual(MAX_SLOWDOWN);
  expect(peak.server - before.server).toBeLessThanOrEqual(MAX_GROWTH_MB);
});
