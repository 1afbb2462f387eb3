// An unseen page in the reader, in a browser. With --released FOLDER, beside the Legible that is built there.
import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { startReleased } from "./first-screen";
import { startTimedWeb } from "./inputs";
import { quiet, show, showRatio, skip } from "./measure";
import { options } from "./options";

// As strings, so that no helper of the TypeScript compiler's is sent to the page with them.
const ON_SCREEN = `(selector) => [...document.querySelectorAll(selector)].slice(0, 400).filter((word) => word.getBoundingClientRect().top < innerHeight)`;
/** Every marked word on screen has its gloss, and the glosses have been laid out. */
const GLOSSED = `(() => {
  const words = (${ON_SCREEN})("[data-new]:not([data-rest])");
  return words.every((word) => word.dataset.gloss !== undefined) && words.some((word) => word.style.length > 0) && performance.now();
})()`;
const CLICK = `(async () => {
  const word = (${ON_SCREEN})("[data-word]:not([data-new], a *)").findLast((one) => one.textContent.length > 4);
  const start = performance.now();
  word.click();
  while (!word.dataset.gloss && performance.now() - start < 500) await new Promise((done) => setTimeout(done));
  return word.dataset.gloss ? performance.now() - start : null;
})()`;

export default async function bench() {
  const web = await startTimedWeb(0);
  const apps = [await startApp(), await startReleased()].filter(Boolean);
  const browser = await launchTestBrowser();
  const sides = await Promise.all(
    apps.map(async (app) => ({ app, page: await browser.newPage({ bypassCSP: true }) })),
  );

  const rounds = [];
  for (let round = -2; rounds.length < options.rounds; round++) {
    const [url] = (await web.unseenSearch()).urls;
    const times = [];
    for (const { app, page } of sides) {
      await quiet();
      await page.goto(`${app.url}/read?${new URLSearchParams({ url })}`, { waitUntil: "commit" });
      // Some pages have no new word on their first screen.
      const shown = await page.waitForFunction(GLOSSED, null, { timeout: 5000 }).catch(() => null);
      await quiet();
      times.push(shown && { screen: await shown.jsonValue(), click: await page.evaluate(CLICK) });
    }
    if (round >= 0 && times.every((time) => time?.click)) rounds.push(times);
    if (round > 5 * options.rounds) throw new Error("Too many pages showed no glosses.");
  }

  for (const [key, name, atMost] of [
    ["screen", "The first screen's glosses of an unseen page", 1.5],
    ["click", "From a click on a word to its gloss", 1],
  ]) {
    const [now, released] = [0, 1].map((side) => rounds.map((times) => times[side]?.[key]));
    show(name, now, "ms");
    if (options.released) showRatio("  over the released version's", now, released, { atMost });
    else skip("  over the released version's", "give --released FOLDER");
  }
  await Promise.all([browser.close(), web.stop(), ...apps.map((app) => app.stop())]);
}
