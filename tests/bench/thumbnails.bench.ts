import { modelsReady } from "@/lib/inference/model-files";
import { extractHtml } from "@/lib/page/document";
import { readSettings } from "@/lib/settings";
import { describePage } from "@/lib/thumbnail/describe";
import { startApp } from "../support/app";
import { startTimedWeb, text } from "./inputs";
import { quiet, show, showRatio, skip, timed } from "./measure";
import { options } from "./options";

export default async function bench() {
  const { modelsFolder } = readSettings(process.env);
  if (!(await modelsReady(modelsFolder))) return skip("Thumbnails", 'run "npm start -- models fetch" first');
  const web = await startTimedWeb(100);

  // The gain grows with a page's length, and one search's pages are often all short or all long.
  const pages = [];
  while (pages.length < 3 * options.rounds) {
    const [url] = (await web.unseenSearch()).urls;
    const { page } = extractHtml(await text(url), url);
    if (page) pages.push(page);
  }
  const [ranked, every] = [[], []];
  await describePage(pages[0], { modelsFolder });
  for (const page of pages) {
    ranked.push(await timed(() => describePage(page, { modelsFolder })));
    every.push(await timed(() => describePage(page, { modelsFolder, everyWindow: true })));
  }
  show("Choosing a page's prompt, on one core", ranked, "ms", { atMost: 600 });
  showRatio("Summarising every window, over that", every, ranked, { atLeast: 4 });

  // Two alike servers rank the same pages. One is in the middle of an earlier search's thumbnails.
  const [on, off] = await Promise.all(
    [modelsFolder, ""].map((folder) =>
      startApp({ LEGIBLE_SEARXNG_URL: web.url, ...(folder && { LEGIBLE_MODELS_DIR: folder }) }),
    ),
  );
  const times = { on: [], off: [], pictures: [] };
  for (let round = -2; round < options.rounds; round++) {
    const [earlier, next] = [await web.unseenSearch(), await web.unseenSearch()];
    for (const [name, app] of Object.entries({ off, on })) {
      await app.get("/api/search", { q: earlier.query });
      await quiet();
      const describing = timed(() => app.get("/api/search", { q: earlier.query, until: "thumbnails" }));
      await new Promise((resolve) => setTimeout(resolve, 300));
      const time = await timed(async () => {
        const read = (await app.get("/api/search", { q: next.query })).results.filter(
          ({ readability }) => readability,
        );
        times.pictures.push((100 * read.filter(({ thumbnail }) => thumbnail).length) / read.length);
      });
      await describing;
      if (round >= 0) times[name].push(time);
    }
  }
  show("Cards with a picture by the time they are ranked, at worst", [Math.min(...times.pictures)], "%", {
    atLeast: 100,
  });
  showRatio("Ranking while thumbnails are made, over ranking alone", times.on, times.off, { atMost: 1.05 });
  await Promise.all([on.stop(), off.stop(), web.stop()]);
}
