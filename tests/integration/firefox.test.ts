// The reader by touch in Firefox. Playwright cannot tap in a stock Firefox, so Puppeteer drives it.
import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { afterAll, expect, test } from "vitest";
import { startApp } from "../support/app";
import { glossFaults } from "../support/gloss-layout";
import { startSampleWeb } from "../support/site";

const web = await startSampleWeb();
const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
    encoding: "utf8",
  }).trim(),
});
afterAll(async () => {
  await Promise.all([browser.close(), app.stop()]);
  web.close();
});

test.each([
  ["en", /[a-z]{3}/],
  ["ar", /\p{Script=Arabic}/u],
])(
  "from a search to a finished review, with glosses in %s",
  { timeout: 180_000 },
  async (language, letters) => {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width: 360, height: 740 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const patience = { timeout: 60_000 };
    const textOf = (selector: string) =>
      page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector);
    const shows = (selector: string, text: RegExp) =>
      expect.poll(() => textOf(selector), patience).toMatch(text);
    const answers = () => page.evaluate(async () => (await (await fetch("/api/vocabulary")).json()).answers);
    /** The first that has this text, once the sheet has stopped moving. */
    async function tap(selector: string, text = "") {
      const pointOf = () =>
        page.evaluate(
          (one, words) => {
            const found = [...document.querySelectorAll(one)].find(({ textContent }) =>
              textContent.includes(words),
            );
            found?.scrollIntoView({ block: "center" });
            const box = document.getAnimations().some((one) => "transitionProperty" in one)
              ? null
              : found?.getClientRects()[0];
            return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
          },
          selector,
          text,
        );
      await expect.poll(pointOf, patience).not.toBeNull();
      await page.touchscreen.tap(...(await pointOf()));
    }

    await page.goto(`${app.url}/settings`, { waitUntil: "networkidle0" });
    await page.select("[name=glossLanguage]", language);
    await page.waitForNetworkIdle();
    await page.goto(`${app.url}/search?q=photosynthesis`);
    await page.waitForSelector("[data-ranked]", patience);
    await tap("[data-result] .new-word[data-gloss]");
    await shows("dialog bdi", letters);
    await tap("dialog [aria-label=Close]");

    await tap("[data-result] a", "Read with help");
    await page.waitForSelector("[data-above]");
    const { glosses, faults } = await glossFaults(page, 3);
    expect([glosses > 0, faults]).toEqual([true, []]);
    await tap("[data-above]");
    await shows("dialog bdi", letters);
    expect(await answers()).toEqual([]);
    await tap("dialog button", "Learn it");
    await shows("aside", /Added to your review\. Saved\./);
    expect(await answers()).toMatchObject([{ known: false }]);

    await tap("nav a", "Review");
    await tap("summary", "Show the meaning");
    await shows("main bdi", letters);
    await tap("main button", "Easy");
    await shows("main", /All done/);
    expect(errors).toEqual([]);
  },
);
