import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { visitor } from "../support/visitor";
import { startTimedWeb, text, wordList } from "./inputs";
import { quiet, show, showRatio, skip, timed } from "./measure";
import { options } from "./options";

const CLIENTS = 8;
const SECONDS = 2;

/** Compressed KB of the scripts that a page's HTML makes a modern browser load. */
async function scriptSize(html: string, read: (path: string) => Promise<string> | Buffer) {
  const paths = new Set(html.replace(/<script[^>]* noModule[^>]*>/gi, "").match(/static\/[\w/.~-]+\.js/g));
  const sizes = await Promise.all([...paths].map(async (path) => gzipSync(await read(path)).length));
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

async function emptyPageSize() {
  const folder = shippedPath("test-results/empty-site");
  mkdirSync(`${folder}/app`, { recursive: true });
  writeFileSync(
    `${folder}/next.config.mjs`,
    `export default { turbopack: { root: ${JSON.stringify(shippedPath())} } }`,
  );
  writeFileSync(
    `${folder}/app/layout.js`,
    "export default ({ children }) => <html><body>{children}</body></html>",
  );
  writeFileSync(`${folder}/app/page.js`, "export default () => null");
  execFileSync(process.execPath, [shippedPath("node_modules/next/dist/bin/next"), "build", folder], {
    stdio: "pipe",
  });
  const size = await scriptSize(readFileSync(`${folder}/.next/server/app/index.html`, "utf8"), (path) =>
    readFileSync(`${folder}/.next/${path}`),
  );
  rmSync(folder, { recursive: true });
  return size;
}

async function perSecond(request: (client: number, turn: number) => Promise<unknown>) {
  let done = 0;
  const ends = performance.now() + SECONDS * 1000;
  const time = await timed(() =>
    Promise.all(
      Array.from({ length: CLIENTS }, async (_, client) => {
        while (performance.now() < ends) await request(client, done++);
      }),
    ),
  );
  return (1000 * done) / time;
}

export default async function bench() {
  const web = await startTimedWeb(100);
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });
  const path = (q: string) => `/search?${new URLSearchParams({ q })}`;
  const sites = { legible: app.url, ...(options.searxng && { searxng: options.searxng }) };

  const queries: string[] = [];
  while (queries.length < 4) queries.push((await web.unseenSearch()).query);
  for (const q of queries) await app.get("/api/search", { q });
  const learners = Array.from({ length: CLIENTS }, () => visitor(app.url));
  for (const [at, model] of learners.entries()) {
    const answers = wordList(8000)
      .filter((_, rank) => rank % 40 === at)
      .map((word, rank) => ({ word, known: rank < 50 + 10 * at }));
    await model.send("/api/vocabulary/answers", { method: "POST", body: JSON.stringify({ answers }) });
  }
  const rates = { legible: [], searxng: [], api: [] };
  for (let round = -1; round < options.rounds; round++) {
    for (const [name, request] of Object.entries({
      legible: (client, turn) => learners[client].send(path(queries[turn % 4])),
      api: (client, turn) => learners[client].send(`/api${path(queries[turn % 4])}`),
      ...(options.searxng && { searxng: (_, turn) => text(options.searxng + path(queries[turn % 4])) }),
    })) {
      const rate = await perSecond(request);
      if (round >= 0) rates[name].push(rate);
    }
  }
  show("Results pages a second, analysed and ranked per learner", rates.legible, "/s");
  show("The same from the JSON API", rates.api, "/s");
  if (options.searxng)
    showRatio("Legible's pages a second over SearXNG's", rates.legible, rates.searxng, { atLeast: 1 });

  const browser = await launchTestBrowser();
  const tab = await browser.newPage();
  const added = { legible: [], searxng: [] };
  const painted = { legible: [], searxng: [] };
  for (let round = -1; round < options.rounds; round++) {
    for (const [name, site] of Object.entries(sites)) {
      const [asked, shown] = [await web.unseenSearch(), await web.unseenSearch()];
      await quiet();
      const provider = await timed(() => text(web.searchUrl(asked.query)));
      const html = await timed(() => text(site + path(asked.query)));
      if (name === "legible") await app.get("/api/search", { q: asked.query });
      await quiet();
      await tab.goto(site + path(shown.query));
      const paint = await tab.waitForFunction(
        () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
      );
      if (round >= 0) {
        added[name].push(html - provider);
        painted[name].push((await paint.jsonValue()) - provider);
      }
      if (name === "legible") await app.get("/api/search", { q: shown.query });
      await tab.goto("about:blank");
    }
  }
  show("First cards sent, after the provider's answer", added.legible, "ms", { atMost: 50 });
  show("First cards painted, after the provider's answer", painted.legible, "ms");
  if (options.searxng) {
    showRatio("Legible's added delay over SearXNG's, as sent", added.legible, added.searxng, { atMost: 1 });
    showRatio("Legible's added delay over SearXNG's, as painted", painted.legible, painted.searxng, {
      atMost: 1,
    });
  } else skip("Beside SearXNG", "give --searxng URL");

  const size = await scriptSize(await text(app.url + path(queries[0])), (script) =>
    text(`${app.url}/_next/${script}`),
  );
  show(
    "JavaScript for the results page, beyond an empty Next.js page",
    [size - (await emptyPageSize())],
    "KB",
    { atMost: 40 },
  );
  await Promise.all([browser.close(), app.stop(), web.stop()]);
}
