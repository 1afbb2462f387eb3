// Real pages in the reader, on a phone, for a learner of 2,000 words.
import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { glossFaults } from "../support/gloss-layout";
import { startTestWeb } from "../support/test-web";
import type { Figure } from "./figures";

const PAGES = 5;
const SCREENS = 15;

export default async function evaluate(): Promise<Figure[]> {
  const [web, app, browser] = await Promise.all([startTestWeb(), startApp(), launchTestBrowser()]);
  const index = await (await fetch(`${web.url}/index.json`)).json();
  const urls = Array.from(
    { length: PAGES },
    (_, n) => index[Math.floor(((n + 0.5) * index.length) / PAGES)].url,
  );
  const figures: Figure[] = [];
  for (const locale of ["en", "ar", "ja"]) {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, baseURL: app.url });
    await page.goto("/settings", { waitUntil: "networkidle" });
    await Promise.all([
      page.waitForResponse("**/settings"),
      page.locator("[name=glossLanguage]").selectOption(locale),
    ]);
    const pages = [];
    for (const url of urls) {
      await page.goto(`/read?${new URLSearchParams({ url, vocabulary: "2000" })}`);
      await page.locator("[data-above]").first().waitFor();
      pages.push(await glossFaults(page, SCREENS));
    }
    const [marked, glosses] = ["marked", "glosses"].map((key) =>
      pages.reduce((sum, one) => sum + one[key], 0),
    );
    const faults = pages.flatMap((one) => one.faults);
    figures.push(
      {
        name: `Glosses cut, astray or overlapping, ${locale}`,
        value: faults.length,
        atMost: 0,
        note: faults[0] ?? `of ${glosses}`,
      },
      {
        name: "  share of marked words with a gloss above",
        value: glosses / marked,
        better: "neither",
        noise: 0.05,
      },
    );
  }
  await Promise.all([browser.close(), app.stop(), web.stop()]);
  return figures;
}
