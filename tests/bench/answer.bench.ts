import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { plainText } from "./baselines";
import { startTimedWeb, text } from "./inputs";
import { afterQuiet, inRounds, quiet, show, showRatio } from "./measure";

/** Run in the page: the times at which the answer's box stops waiting, and at which the last card is scored. */
const WATCH = `window.times = Promise.all(["section[aria-busy=false]", "[data-ranked]"].map((selector) =>
  new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(selector)) resolve(performance.now());
  }).observe(document, { subtree: true, childList: true, attributes: true }))))`;

export default async function bench() {
  const web = await startTimedWeb(100);
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });
  const browser = await launchTestBrowser();
  const tab = await browser.newPage();
  await tab.addInitScript(WATCH);
  const byApi = (q: string, until = "answer") => afterQuiet(() => app.get("/api/search", { q, until }));
  const pageFor = (q: string, more = {}) => `${app.url}/search?${new URLSearchParams({ q, ...more })}`;

  async function onScreen(q: string) {
    await tab.goto(app.url);
    await quiet();
    await tab.goto(pageFor(q), { waitUntil: "commit" });
    const [screen, ranked] = await tab.evaluate<number[]>("window.times");
    await tab.goto("about:blank");
    return { screen, ranked };
  }

  const times = await inRounds(async () => {
    const { query, urls } = await web.unseenSearch();
    const seen = await onScreen(query);
    await quiet();
    return {
      ...seen,
      // Another vocabulary stands for another learner.
      isSent:
        100 *
        Number(
          (await text(pageFor(query, { vocabulary: 2000 }))).includes(
            '<section aria-label="Answer" aria-busy="false"',
          ),
        ),
      plain: await afterQuiet(() => plainText(urls)),
      text: await byApi((await web.unseenSearch()).query, "text"),
      term: await byApi((await web.unseenSearch()).query),
      // The test web ignores these words, so it finds the same pages.
      question: await byApi(`how does ${(await web.unseenSearch()).query} do`),
    };
  });
  console.log("  Ten unseen pages, with 100 ms of latency:");
  show("  the answer on screen", times.screen, "ms");
  showRatio("  fetch and jsdom's time over that", times.plain, times.screen, { atLeast: 3.5 });
  show("  the last card scored, on screen", times.ranked, "ms");
  show("  another learner gets it with the first cards, at worst", [Math.min(...times.isSent)], "%", {
    atLeast: 100,
  });
  show("  the answer for a term, by the JSON API", times.term, "ms");
  showRatio("  a term's answer over ranking by text", times.term, times.text, { atMost: 1.7 });
  showRatio("  a question's answer over ranking by text", times.question, times.text, { atMost: 1.7 });
  await Promise.all([browser.close(), app.stop(), web.stop()]);
}
