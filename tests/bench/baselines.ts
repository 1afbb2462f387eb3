// What Legible's analysis is measured against, in the same browser.
import { Readability } from "@mozilla/readability";
import { JSDOM, VirtualConsole } from "jsdom";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { launchTestBrowser } from "../support/browser";
import { text } from "./inputs";

const extract = (html: string, url: string) =>
  new Readability(new JSDOM(html, { url, virtualConsole: new VirtualConsole() }).window.document).parse();

export async function plainText(urls: string[]) {
  for (const url of urls) extract(await text(url), url);
}

export async function openBaselines() {
  const browser = await launchTestBrowser();
  const shared = await browser.newContext({ viewport: VIEWPORT });
  const tabs = await Promise.all(
    Array.from({ length: 10 }, async () => {
      const page = await shared.newPage();
      return { page, cdp: await shared.newCDPSession(page) };
    }),
  );
  return {
    /** One page after another, each in a fresh context: a screenshot at `load`, then Readability on jsdom. */
    async plain(urls: string[]) {
      for (const url of urls) {
        const page = await browser.newPage({ viewport: VIEWPORT });
        await page.goto(url);
        await page.screenshot();
        extract(await page.content(), url);
        await page.close();
      }
    },
    /** Nothing but load and a JPEG, in ten tabs that are already open. */
    floor: (urls: string[]) =>
      Promise.all(
        tabs.map(async ({ page, cdp }, at) => {
          await page.goto(urls[at]);
          const shoot = () => cdp.send("Page.captureScreenshot", { format: "jpeg" });
          // It fails before the page's first frame.
          await shoot().catch(() => page.screenshot({ type: "jpeg" }));
        }),
      ),
    close: () => browser.close(),
  };
}
