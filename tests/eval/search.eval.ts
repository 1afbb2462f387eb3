// The whole product against the test web, through its JSON API.

import { startApp } from "../support/app";
import { startTestWeb, testWebQueries } from "../support/test-web";
import type { Figure } from "./main";

/** Deliberately cruder than the ranking's own measure: the title holds each of the query's stems. */
const namesQuery = (title: string, query: string) =>
  query
    .toLowerCase()
    .split(" ")
    .every((word) => title.toLowerCase().includes(word.slice(0, Math.max(3, word.length - 2))));

export default async function evaluate(): Promise<Figure[]> {
  const web = await startTestWeb();
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
  const queries = testWebQueries();
  const order = async (q, vocabulary) =>
    (await app.get("/api/search", { q, vocabulary })).results.map(({ url }) => url).join();

  const incomplete: string[] = [];
  const untitled: string[] = [];
  let [titledExists, differ] = [0, 0];
  for (const q of queries) {
    const { results } = await app.get("/api/search", { q });
    const loads = await Promise.all(
      results.map(async ({ thumbnail }) => thumbnail && (await fetch(thumbnail.url)).ok),
    );
    const whole = results.filter(
      ({ readability, visibility }, at) => readability && visibility?.reasons.length && loads[at],
    );
    if (whole.length !== 10)
      incomplete.push(`${q} (${results.flatMap(({ problem }) => problem?.code ?? []).join()})`);
    if (results.some(({ title }) => namesQuery(title, q))) {
      titledExists++;
      if (!namesQuery(results[0].title, q)) untitled.push(`${q}: ${results[0].title}`);
    }
    if ((await order(q, 2000)) !== (await order(q, 12_000))) differ++;
  }

  const start = performance.now();
  const { results } = await app.get("/api/search", { q: "faults", count: 21 });
  const seconds = (performance.now() - start) / 1000;
  await app.stop();
  await web.stop();
  return [
    {
      name: "Queries with ten complete cards",
      value: queries.length - incomplete.length,
      atLeast: queries.length,
      note: incomplete.join("; "),
    },
    { name: "Queries for which some result's title names the query", value: titledExists, better: "neither" },
    {
      name: "Share of those in which the first card's does",
      value: 1 - untitled.length / titledExists,
      atLeast: 0.95,
      // One query in about sixty: a page's look is measured live, and close scores can change places.
      noise: 0.02,
      note: untitled.join("; "),
    },
    { name: "Queries ordered differently at 2,000 and 12,000 words", value: differ, atLeast: 51, noise: 2 },
    { name: "Seconds for 18 faulty pages and 3 good ones", value: seconds, atMost: 15, better: "neither" },
    {
      name: "Of those, pages that are ranked or name their cause",
      value: results.filter(({ problem, visibility }) => problem || visibility).length,
      atLeast: 21,
    },
  ];
}
