import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { runCommand, scratchFolder, startApp } from "../support/app";
import { article, startSite } from "../support/site";
import { prose, startTimedWeb } from "./inputs";
import { quiet, repeated, show, showRatio, timed } from "./measure";

const AS_USERS_DO = { command: [process.execPath, shippedPath("bin/legible.mjs")] };
const page = (words: number) => article(`<p>${prose(words).replaceAll("\n\n", "</p><p>")}</p>`, "News");

async function library(pages: number) {
  const [folder, LEGIBLE_DATA_DIR] = [scratchFolder(), scratchFolder()];
  for (let at = 0; at < pages; at++) writeFileSync(join(folder, `${at}.html`), page(600));
  const adding = await timed(() => runCommand(["library", "add", folder], { LEGIBLE_DATA_DIR }));
  const app = await startApp({ LEGIBLE_DATA_DIR });
  await quiet();
  const queries = ["climate", "city", "school", "money", "water", "music"];
  const [first, ...later] = await repeated(queries.length, async (at) => {
    await app.get("/api/search", { q: queries[at], until: "results" });
  });
  await app.stop();
  return { adding, first, later };
}

export default async function bench() {
  const web = await startTimedWeb(100);
  const env = { LEGIBLE_SEARXNG_URL: web.url };
  const starts: number[] = [];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    const app = await startApp(env, AS_USERS_DO);
    await app.get("/api/health");
    starts.push(performance.now() - start);
    await app.stop();
  }
  show("Start-up, to a healthy answer", starts, "ms");
  const searches = [await web.unseenSearch(), await web.unseenSearch(), await web.unseenSearch()];
  show(
    "Command line: one page",
    await repeated(3, (at) => runCommand(["analyze", searches[at].urls[0]], env, AS_USERS_DO)),
    "ms",
  );
  show(
    "Command line: a search",
    await repeated(3, (at) => runCommand(["search", searches[at].query], env, AS_USERS_DO)),
    "ms",
  );
  await web.stop();

  const [site, app] = [await startSite(), await startApp()];
  const sizes = { 2000: [], 20000: [] };
  for (let round = -1; round < 5; round++) {
    for (const [words, times] of Object.entries(sizes)) {
      site.routes[`/${round}-${words}`] = page(Number(words));
      await quiet();
      const time = await timed(() => app.get("/api/page", { url: `${site.url}/${round}-${words}` }));
      if (round >= 0) times.push(time);
    }
  }
  show("JSON API: one page of 2,000 words", sizes[2000], "ms");
  showRatio("  20,000 words over 2,000", sizes[20000], sizes[2000], { atMost: 10 });

  const cached = async (pages: number) => {
    site.routes["*"] = page(600);
    const read = (at: number) => app.get("/api/page", { url: `${site.url}/cached-${at}`, until: "text" });
    await repeated(pages, read);
    return repeated(50, read);
  };
  const small = await cached(100);
  showRatio("A cached page, among 1,000 over among 100", await cached(1000), small, { atMost: 10 });
  site.close();
  await app.stop();

  const [usual, large] = [await library(100), await library(1000)];
  show("Library: adding 100 pages", [usual.adding], "ms");
  showRatio("  1,000 pages over 100", [large.adding], [usual.adding], { atMost: 10 });
  show("Library: the first search of 100 pages, which indexes them", [usual.first], "ms");
  showRatio("  1,000 pages over 100", [large.first], [usual.first], { atMost: 10 });
  showRatio("Library: later searches, 1,000 pages over 100", large.later, usual.later, { atMost: 10 });
}
