import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { en } from "@/messages/en";
import { startApp } from "../support/app";
import { family } from "../support/processes";
import { visitor } from "../support/visitor";
import { DATABASES, databaseSetting, percentile, report, startTimedWeb } from "./support";

const LEARNERS = 200;
const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
/** Each learner searches about once a minute, and clicks a word every six seconds in between. */
const CLICKS_PER_SEARCH = 10;
const PAUSE_MS = 6000;

test.each(DATABASES)("200 learners search and click for ten minutes on %s", async (database) => {
  const web = await startTimedWeb();
  // With the usual rate limits, and everybody at one address.
  const app = await startApp({
    ...(await databaseSetting(database)),
    LEGIBLE_SEARXNG_URL: web.url,
    LEGIBLE_RATE_LIMIT: "",
  });
  onTestFinished(app.stop);
  const end = Date.now() + MINUTES * 60_000;
  const times: Record<string, number[]> = { page: [], ranked: [], click: [] };
  const statuses: Record<string, number> = {};
  const counts = { failedClicks: 0, busySearches: 0 };

  async function timed(kind: string, request: Promise<{ status: number; text: string; ok?: boolean }>) {
    const start = performance.now();
    const reply = await request.catch(() => ({ status: "no reply", text: "", ok: false }));
    times[kind].push(performance.now() - start);
    statuses[reply.status] = (statuses[reply.status] ?? 0) + 1;
    return reply;
  }

  async function study(number: number) {
    const learner = visitor(app.url);
    await sleep((number / LEARNERS) * CLICKS_PER_SEARCH * PAUSE_MS);
    for (let round = 0; Date.now() < end; round++) {
      // Deeper pages keep new work coming to the end.
      const search = new URLSearchParams({
        q: web.queries[(number + 7 * round) % web.queries.length],
        page: `${1 + Math.floor((round + (number % 3)) / 3)}`,
      });
      await timed("page", learner.send(`/search?${search}`));
      const { text } = await timed("ranked", learner.send(`/api/search/stream?${search}&shown=1,2,3`));
      if (text.includes(en.problems.busy)) counts.busySearches++;
      for (let click = 0; click < CLICKS_PER_SEARCH && Date.now() < end; click++) {
        const word = lexicon().lemmas[(number * 131 + round * 977 + click * 613) % 12_000];
        if (!(await timed("click", learner.click(word, click % 3 > 0))).ok) counts.failedClicks++;
        await sleep(PAUSE_MS);
      }
    }
  }

  const memory: { server: number; all: number }[] = [];
  const sampling = setInterval(() => {
    const processes = family(app.child.pid as number);
    memory.push({
      server: processes[0].megabytes,
      all: processes.reduce((sum, { megabytes }) => sum + megabytes, 0),
    });
  }, 5000);
  await Promise.all(Array.from({ length: LEARNERS }, (_, number) => study(number))).finally(() =>
    clearInterval(sampling),
  );

  const fifths = (kind: "server" | "all") =>
    [0, 1, 2, 3, 4].map((fifth) => {
      const part = memory.slice((fifth * memory.length) / 5, ((fifth + 1) * memory.length) / 5);
      return Math.round(
        percentile(
          part.map((sample) => sample[kind]),
          0.5,
        ),
      );
    });
  const spread = (values: number[]) =>
    `${values.length}: median ${Math.round(percentile(values, 0.5))} ms, 95% ${Math.round(percentile(values, 0.95))} ms`;
  report(`Soak on ${database}`, {
    statuses,
    ...counts,
    ...Object.fromEntries(Object.entries(times).map(([kind, values]) => [kind, spread(values)])),
    serverMegabytes: fifths("server").join(" "),
    allMegabytes: fifths("all").join(" "),
    load: loadavg()[1],
  });
  expect(Object.keys(statuses)).toEqual(["200"]);
  expect(counts.failedClicks).toBe(0);
  for (const levels of [fifths("server"), fifths("all")])
    expect(levels[4]).toBeLessThan(1.1 * Math.max(levels[2], levels[3]));
});
